"""Plays any table as an eager child would: by pressing whatever the page offers."""

from tests.live.waiting import wait_for

NOT_IN_CONTROL = "#team:not([hidden]) #pass-control[hidden]"
BY_URGENCY = [
    "#ending[open]",
    "#check[open] #check-done:not([hidden])",
    "#check[open] #check-options .tile:enabled",
    "#chooser[open] #chooser-options button",
    *(
        f"body:not(:has(dialog[open], {NOT_IN_CONTROL})) [data-resting-at] {control}"
        for control in (
            ".lit",
            "#catch:enabled",
            "#uno:enabled:not([aria-pressed=true])",
            "[data-state=target]",
            "#inspector:not([hidden]) #play-card:not([hidden])",
            "[data-state=playable]",
            ":is(#pass, #end-turn, #decline, #answers > :last-child):enabled",
        )
    ),
]
MOST_TUTORIAL_TAPS = 25
POINTED_AT = """#ending[open], #chooser[open] #chooser-options button,
    body:not(:has(dialog[open])) [data-resting-at] :is(.pointed-at, button.cued, .cued > .piece)"""
# A scripted press need not wait out the guards against double taps.
PRESS_NEXT = """async (selectors) => {
  for (const giveUpAt = Date.now() + 20000; Date.now() < giveUpAt; ) {
    const control = selectors.map((each) => document.querySelector(each)).find(Boolean);
    control?.click();
    if (control) return control.id;
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
  throw new Error(`Nothing to press: ${document.querySelector("#caption").textContent}`);
}"""
PRESS_ANY = "(all) => all.map((each) => document.querySelector(each)).find(Boolean)?.click()"
KEEP_PRESSING = """(selectors) => void setInterval(
  () => selectors.map((each) => document.querySelector(each)).find(Boolean)?.click(), 30
)"""


def play_together(pages):
    """Each page plays by itself, since one may be waiting for another. Only controllers press."""
    for page in pages:
        page.evaluate(KEEP_PRESSING, BY_URGENCY)
    for page in pages:
        page.locator("#ending[open]").wait_for(timeout=120_000)


def play_to_the_ending(page, after_each=lambda: None):
    while page.evaluate(PRESS_NEXT, BY_URGENCY) != "ending":
        after_each()


def play_until(pages, condition):
    def press_and_look():
        for page in pages:
            page.evaluate(PRESS_ANY, BY_URGENCY)
        return condition()

    wait_for(press_and_look)


def follow_the_hand(page, before_each=lambda: None):
    """Play a tutorial to its ending by tapping whatever is pointed at. Returns what Pip said."""
    page.get_by_role("button", name="Let’s go!").click()
    told = {}
    for _tap in range(MOST_TUTORIAL_TAPS):
        control = page.locator(POINTED_AT).first
        if control.get_attribute("id") == "ending":
            return list(told)
        before_each()
        if not page.locator("#chooser[open]").count():
            told[page.locator("#caption").inner_text()] = True
        control.dispatch_event("click")
    raise AssertionError(f"The tutorial is stuck at: {list(told)[-1]}")
