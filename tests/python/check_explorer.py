"""Drives the explorer in headless Chromium: check_explorer.py NIMTRIS PICTURES REPORT FEEDBACK

PICTURES is the folder that .ci/pictures wrote, REPORT a report's folder, and FEEDBACK the page of
a student whose program loses.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from check_page import QUIET
from playwright.sync_api import expect, sync_playwright

NIMTRIS, PICTURES, REPORT, FEEDBACK = sys.argv[1], *(Path(name).resolve() for name in sys.argv[2:])
TRIS = (PICTURES / "explore-tris.html").as_uri()


def rows(*arguments):
    command = [NIMTRIS, *arguments, "--format", "json"]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


def assert_values_are_solves(page, *rules):
    solved = rows("solve", *rules, "--by-move")
    expect(page.locator(".move")).to_have_count(len(solved))
    for row in solved:
        gives = page.locator(f"#move-{row['move']} .gives")
        expect(gives).to_have_text(f"{row['value']} in {row['plies']}")


def moves_played(page):
    return [text.split()[0] for text in page.locator(".history button").all_inner_texts()]


def mouse_keys_and_the_back_button(page):
    page.goto(TRIS)
    assert_values_are_solves(page, "tris")
    page.click("#move-1")
    page.keyboard.press("2")
    assert_values_are_solves(page, "tris", "--from", "XO.......")
    page.click("#undo")
    assert_values_are_solves(page, "tris", "--from", "X........")
    expect(page.locator("#status")).to_contain_text("Next comes 2, which is a mistake. Better: 5.")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    page.focus("#move-5")
    page.keyboard.press("Enter")
    assert moves_played(page) == ["1", "5"]
    page.go_back()
    expect(page.locator("#ply-2")).to_have_text("2 (mistake)")
    page.click("#redo")
    page.tap("#move-4")
    for key in "57":
        page.keyboard.press(key)
    expect(page.locator("#status")).to_have_text("X has won.")
    expect(page.locator(".winning")).to_have_count(3)


def a_link_gives_the_position_again(page):
    page.goto(TRIS)
    page.click("#move-5")
    page.uncheck("#show")
    page.click("#copy")
    expect(page.locator("#notice")).to_have_text("The link is copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    page.goto("about:blank")
    page.goto(link)
    assert moves_played(page) == ["5"]
    expect(page.locator(".gives, .chance, table")).to_have_count(0)


def a_wrong_link_stays_text(page):
    page.goto(TRIS + "#start=<img src=x>&moves=5-5-<b>&at=99&player=1")
    expect(page.locator("#notice")).to_contain_text("does not fit")
    assert moves_played(page) == ["5"]
    expect(page.locator("#strategy option:checked")).to_have_text('</script><b>&"x"')
    expect(page.locator("img")).to_have_count(0)


def a_strategy_moves_and_shows_its_losing_game(page):
    page.goto(TRIS + "#moves=1-5-2")
    expect(page.locator(".chance")).to_have_text(["100%"])
    page.keyboard.press("m")
    assert moves_played(page) == ["1", "5", "2", "3"]
    page.select_option("#plays", label="second")
    page.click("#move-4")
    assert moves_played(page)[-2:] == ["4", "7"]

    (audit,) = rows("audit", "tris", "weighted-product", "--seat", "first")
    page.select_option("#goTo", label="Shortest losing game, moving first")
    assert moves_played(page) == audit["losing_game"].split()
    expect(page.locator("[aria-current]")).to_have_id(f"ply-{audit['mistake_ply'] - 1}")
    page.select_option("#goTo", index=3)
    expect(page.locator("#status")).to_contain_text("which is a mistake")


def what_was_never_seen_is_unknown(page):
    # Two samples show at most two of the nine openings.
    unknown = 0
    for cell in range(1, 10):
        page.goto("about:blank")
        page.goto(f"{TRIS}#moves={cell}-{cell % 9 + 1}&player=2")
        if "never seen" in page.inner_text("#notice"):
            unknown += 1
            expect(page.locator("table")).to_contain_text("unknown")
    assert 7 <= unknown < 9


def nim_from_any_heap_and_with_piles(page):
    page.goto((PICTURES / "explore-nim.html").as_uri())
    page.select_option("#heap", "6")
    expect(page.locator(".gives")).to_have_text(["perde in 4", "perde in 4", "vince in 3"])
    page.goto((PICTURES / "explore-piles.html").as_uri())
    page.click("#move-d7")
    page.reload()
    assert_values_are_solves(page, "nim", "--piles", "1,3,5")


def the_report_and_the_feedback_lead_to_the_losing_game(page):
    page.goto((REPORT / "index.html").as_uri())
    page.click("summary:text('How weighted-product loses')")
    page.locator("details[open] a:text('Explore this game')").first.click()
    expect(page.locator("#strategy option:checked")).to_have_text("weighted-product")
    expect(page.locator("#status")).to_contain_text("which is a mistake")
    page.goto(FEEDBACK.as_uri())
    expect(page.locator("#strategy option")).to_have_count(1)
    expect(page.locator("#status")).to_contain_text("which is a mistake")


def check(browser, scenario):
    context = browser.new_context(offline=True, has_touch=True)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page, messages, requests = context.new_page(), [], []
    page.on("console", lambda message: messages.append(message.text))
    page.on("pageerror", lambda error: messages.append(error.message))
    page.on("request", lambda request: requests.append(request.url))
    scenario(page)
    assert not messages, messages
    assert all(url.startswith("file:") and ".html" in url for url in requests), requests
    context.close()


def main():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        check(browser, mouse_keys_and_the_back_button)
        check(browser, a_link_gives_the_position_again)
        check(browser, a_wrong_link_stays_text)
        check(browser, a_strategy_moves_and_shows_its_losing_game)
        check(browser, what_was_never_seen_is_unknown)
        check(browser, nim_from_any_heap_and_with_piles)
        check(browser, the_report_and_the_feedback_lead_to_the_losing_game)
    print("The explorer is in order")


if __name__ == "__main__":
    main()
