"""Plays any table with nothing but key presses, and watches where the focus goes."""

from tests.browser.players import BY_URGENCY

MOST_PRESSES = 80
# Which key brings the focus nearer to the next thing to press, and what is wrong with the focus.
NEXT_KEY = """async (selectors) => {
  for (const giveUpAt = Date.now() + 20000; Date.now() < giveUpAt; ) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    const wanted = selectors.find((each) => document.querySelector(each));
    if (!wanted) continue;
    const [goal, focused] = [document.querySelector(wanted), document.activeElement];
    if (goal.id === "ending") return { key: null };
    const { left, top, width, height } = focused.getBoundingClientRect();
    const isSeen = [0.15, 0.5].some((part) =>
      focused.contains(document.elementFromPoint(left + part * width, top + height / 2)),
    );
    const isRinged = focused.matches("h2") || getComputedStyle(focused).outlineStyle !== "none";
    const isAhead = focused.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
    const isHeld = goal.id === "play-card" && focused.matches(".piece[aria-pressed=true]");
    const byArrows = goal.matches("[data-state]") && !focused.closest(".side-panel");
    const way = byArrows ? "ArrowRight" : isAhead ? "Tab" : "Shift+Tab";
    return {
      key: isHeld || focused.matches(wanted) ? "Enter" : way,
      fault: focused === document.body ? "lost" : !isSeen ? "hidden" : isRinged ? "" : "unmarked",
      where: `${focused.cloneNode().outerHTML} on the way to ${wanted}`,
    };
  }
  throw new Error(`Nothing to press: ${document.querySelector("#caption").textContent}`);
}"""


def play_by_keyboard(page):
    """To the ending. It fails if the focus is ever lost, out of sight or without a ring."""
    page.keyboard.press("ArrowRight")
    wandering = 0
    while (step := page.evaluate(NEXT_KEY, BY_URGENCY))["key"]:
        assert not step["fault"], step
        wandering = 0 if step["key"] == "Enter" else wandering + 1
        assert wandering < MOST_PRESSES, step
        page.keyboard.press(step["key"])
