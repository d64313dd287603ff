"""Opens reports in headless Chromium, at desktop and phone widths: check_page.py FOLDER..."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

# What is wrong with each chart: not drawn, not described, or text that is cut off or overlaps.
CHART_FAULTS = """() => [...document.querySelectorAll('svg')].flatMap(svg => {
  const name = svg.querySelector('title').textContent, frame = svg.getBoundingClientRect();
  const texts = [...svg.querySelectorAll('text')].map(it => [it, it.getBoundingClientRect()]);
  const faults = [];
  if (frame.width < 300 || svg.querySelectorAll('rect, circle').length < 8) faults.push('empty');
  if (!svg.querySelector('desc').textContent) faults.push('no description');
  texts.forEach(([text, a], index) => {
    if (a.left < frame.left || a.right > frame.right) faults.push('cut off: ' + text.textContent);
    for (const [other, b] of texts.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 3) faults.push(text.textContent + ' overlaps ' + other.textContent);
    }
  });
  return faults.map(fault => name + ': ' + fault);
})"""


def strategies_in(folder):
    return (len((folder / "audit.csv").read_text(encoding="utf-8").splitlines()) - 1) // 2


def check(browser, folder, width):
    address = (folder / "index.html").as_uri()
    faults = []
    page = browser.new_page(viewport={"width": width, "height": 800})
    page.on("console", lambda message: faults.append(f"console: {message.text}"))
    page.on("pageerror", lambda error: faults.append(f"error: {error}"))
    page.on("request", lambda it: it.url == address or faults.append(f"request: {it.url}"))
    page.goto(address, wait_until="networkidle")
    page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")

    faults += page.evaluate(CHART_FAULTS)
    if page.locator("svg").count() != 2 + strategies_in(folder):
        faults.append("a chart is missing")
    if page.locator("script").count() > 0:
        faults.append("a label became a script")
    if page.evaluate("document.documentElement.scrollWidth") > width:
        faults.append("the page is wider than the window")
    for link in page.locator(".files a").all():
        if not (folder / link.get_attribute("href")).is_file():
            faults.append(f"broken link: {link.inner_text()}")
    return [f"{folder.name} at {width} px: {fault}" for fault in faults]


def check_saved_charts(browser, folder):
    page = browser.new_page()
    for chart in folder.glob("*.svg"):
        page.goto(chart.as_uri())
        if page.locator("parsererror").count() > 0:
            yield f"{chart.name} is not well-formed"
        else:
            yield from page.evaluate(CHART_FAULTS)


def main():
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for folder in (Path(name).resolve() for name in sys.argv[1:]):
            faults += check(browser, folder, 1280) + check(browser, folder, 375)
            faults += check_saved_charts(browser, folder)
    print("\n".join(faults) or f"{len(sys.argv) - 1} pages are in order")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
