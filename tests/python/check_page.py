"""Opens pages in headless Chromium, at desktop and phone widths: check_page.py PATH...

Any HTML file gets the general checks: it stands alone, fits the window and can be read. A folder is
a report, whose page must also have every chart, and whose saved charts are checked too.
"""

import shutil
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
WIDTHS = [1280, 360]
# As it appears on the screen, after any scaling of a chart.
SMALLEST_TEXT_PIXELS = 11

# What is wrong with each chart: not drawn, not described, or text that is cut off or overlaps.
CHART_FAULTS = """() => [...document.querySelectorAll('svg')].flatMap(svg => {
  const name = svg.querySelector('title')?.textContent, frame = svg.getBoundingClientRect();
  const texts = [...svg.querySelectorAll('text')].map(text => [text, text.getBoundingClientRect()]);
  const faults = [];
  if (frame.width < 300 || svg.querySelectorAll('rect, circle, path').length < 4) {
    faults.push('empty');
  }
  if (!name || !svg.querySelector('desc')?.textContent) faults.push('no description');
  texts.forEach(([text, a], index) => {
    if (a.left < frame.left || a.right > frame.right || a.top < frame.top
        || a.bottom > frame.bottom) faults.push('cut off: ' + text.textContent);
    for (const [other, b] of texts.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > a.height / 5) {
        faults.push(text.textContent + ' overlaps ' + other.textContent);
      }
    }
  });
  return faults.map(fault => name + ': ' + fault);
})"""

# The first text of each size that is too small.
TINY_TEXT = """smallest => {
  const found = new Map(), texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement, text = texts.currentNode.data.trim();
    if (!text || element.getClientRects().length == 0) continue;
    const matrix = element.getScreenCTM?.();
    const scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
    const size = (parseFloat(getComputedStyle(element).fontSize) * scale).toFixed(1);
    if (size < smallest && !found.has(size)) found.set(size, `text of ${size} px: ${text}`);
  }
  return [...found.values()];
}"""

# Any but the explorer's own.
SCRIPTS = """() => [...document.querySelectorAll(':not(#explorer-data, #explorer-script)')].filter(
  element => element.localName == 'script'
    || element.getAttributeNames().some(name => name.startsWith('on'))
).length"""

# Links to a part of the page that is not there.
LOST_ANCHORS = """() => [...document.querySelectorAll('a[href^="#"]')]
  .filter(link => !document.getElementById(decodeURIComponent(link.hash.slice(1))))
  .map(link => link.hash)"""


def broken_links(page):
    broken = page.evaluate(LOST_ANCHORS)
    for address in page.evaluate("[...document.links].map(link => link.href)"):
        parts = urlparse(address)
        if parts.scheme == "file" and not Path(url2pathname(parts.path)).is_file():
            broken.append(address)
    return [f"broken link: {link}" for link in broken]


def check_page(browser, file, width, charts=None):
    """`charts` is how many the page must have, if that is known."""
    address = file.as_uri()
    faults = []

    def on_request(request):
        if request.url != address:
            faults.append(f"request: {request.url}")

    page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
    page.on("console", lambda message: faults.append(f"console: {message.text}"))
    page.on("pageerror", lambda error: faults.append(f"error: {error}"))
    page.on("request", on_request)
    page.goto(address, wait_until="networkidle")
    page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")

    faults += page.evaluate(CHART_FAULTS)
    faults += page.evaluate(TINY_TEXT, SMALLEST_TEXT_PIXELS)
    faults += broken_links(page)
    if charts is not None and page.locator("svg").count() != charts:
        faults.append(f"it has {page.locator('svg').count()} charts, not {charts}")
    if page.evaluate(SCRIPTS) > 0:
        faults.append("it has a script")
    if page.locator("meta[name=viewport]").count() == 0:
        faults.append("it has no viewport, so a phone would shrink it")
    if page.evaluate("document.documentElement.scrollWidth") > width:
        faults.append("the page is wider than the window")
    page.close()
    return [f"{file.parent.name}/{file.name} at {width} px: {fault}" for fault in faults]


def check_report(browser, folder):
    """The page shows each saved chart once."""
    charts = sorted(folder.glob("*.svg"))
    faults = []
    for width in WIDTHS:
        faults += check_page(browser, folder / "index.html", width, len(charts))
    page = browser.new_page()
    for chart in charts:
        page.goto(chart.as_uri())
        if page.locator("parsererror").count() > 0:
            faults.append(f"{chart.name} is not well-formed")
        else:
            faults += page.evaluate(CHART_FAULTS)
    page.close()
    return faults


def main():
    paths = [Path(name).resolve() for name in sys.argv[1:]]
    if not paths:
        sys.exit(__doc__)
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for path in paths:
            if path.is_dir():
                faults += check_report(browser, path)
            else:
                for width in WIDTHS:
                    faults += check_page(browser, path, width)
    print("\n".join(faults) or f"{len(paths)} pages are in order")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
