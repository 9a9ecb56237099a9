"""Checks a page against WCAG 2.2 AA and axe's best practices."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.pages import LAPTOP, PHONE, resize

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# axe skips the contrast of whatever is clear, and most tests' pages are, to save painting them.
PAINT = "document.adoptedStyleSheets.at(0)?.deleteRule(0)"
# Left to preload stylesheets, axe would fetch their imports from wrong addresses, and log errors.
RUN = """async (runOnly) => {
  const options = { runOnly, resultTypes: ["violations"], preload: { assets: ["media"] } };
  return (await axe.run(options)).violations;
}"""


def violations(page, rules=TAGS):
    """One line for each element that breaks a rule."""
    if page.evaluate("!window.axe"):
        page.evaluate(PAINT)
        page.evaluate(Axe().axe_script)
    broken = page.evaluate(RUN, rules)
    return [
        f"{page.url} {rule['id']} {node['target']}: {node['failureSummary']}"
        for rule in broken
        for node in rule["nodes"]
    ]


def violations_on_both_screens(page):
    found = []
    for screen in (LAPTOP, PHONE):
        resize(page, screen)
        found += violations(page)
    return found
