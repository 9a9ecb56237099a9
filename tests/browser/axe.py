"""Checks a page against WCAG 2.2 AA and axe's best practices."""

from axe_playwright_python.sync_playwright import Axe

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# axe skips the contrast of whatever is clear, and most tests' pages are, to save painting them.
PAINT = "document.adoptedStyleSheets.at(0)?.deleteRule(0)"


def violations(page):
    """One line for each element that breaks a rule."""
    page.evaluate(f"() => {{ if (!window.axe) {PAINT} }}")
    results = Axe().run(page, options={"runOnly": TAGS, "resultTypes": ["violations"]})
    return [
        f"{page.url} {rule['id']} {node['target']}: {node['failureSummary']}"
        for rule in results.response["violations"]
        for node in rule["nodes"]
    ]
