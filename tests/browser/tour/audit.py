"""What must hold on every page."""

from tests.browser.axe import violations

LAPTOP = {"width": 1366, "height": 768}
# The narrowest that WCAG asks for: a small phone, or a laptop zoomed to 400%.
NARROW = {"width": 320, "height": 568}
RULES_OF_LAYOUT = ["scrollable-region-focusable", "target-size"]
# axe gives up on text over a gradient, so each is laid on its palest colour, which axe then reads.
LAY_BARE = """async () => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { background-image: none !important }");
  document.adoptedStyleSheets.push(sheet);
  await document.fonts.ready;
}"""
SIDEWAYS = """() => {
  const root = document.documentElement;
  const isRegion = (each) => each.matches("[role=region][tabindex='0']");
  const scrolls = (each) => each === root || /auto|scroll/.test(getComputedStyle(each).overflowX);
  return [root, ...document.querySelectorAll("body *")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1 && scrolls(each) && !isRegion(each))
    .map((each) => `${each.localName}.${each.className} is ${each.scrollWidth} px wide`);
}"""


def faults(page):
    """One line for each thing wrong with the page as it now stands."""
    page.evaluate(LAY_BARE)
    found = violations(page)
    page.set_viewport_size(NARROW)
    found += [f"{page.url} scrolls sideways: {each}" for each in page.evaluate(SIDEWAYS)]
    found += violations(page, RULES_OF_LAYOUT)
    page.set_viewport_size(LAPTOP)
    return found
