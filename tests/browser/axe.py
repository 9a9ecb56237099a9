"""Checks a page against WCAG 2.2 AA and axe's best practices."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.pages import LAPTOP, PHONE, resize

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# To preload, axe would copy style sheets into the page, which our security policy forbids.
OPTIONS = {"runOnly": TAGS, "resultTypes": ["violations"], "preload": {"assets": ["media"]}}
# axe skips the contrast of whatever is clear, and most tests' pages are, to save painting them.
PAINT = "document.adoptedStyleSheets.at(0)?.deleteRule(0)"


def violations(page):
    """One line for each element that breaks a rule."""
    page.evaluate(f"() => {{ if (!window.axe) {PAINT} }}")
    results = Axe().run(page, options=OPTIONS)
    return [
        f"{page.url} {rule['id']} {node['target']}: {node['failureSummary']}"
        for rule in results.response["violations"]
        for node in rule["nodes"]
    ]


def violations_on_both_screens(page):
    found = []
    for screen in (LAPTOP, PHONE):
        resize(page, screen)
        found += violations(page)
    return found
