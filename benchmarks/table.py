"""Weigh each table's first load, and time its taps on a slowed CPU. It runs on loopback and stops.

Usage: .venv/bin/python -m benchmarks.table [GAME ...]
"""

import argparse
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.browsing import classroom_in_a_browser
from games.rulesets import RULESETS
from tests.browser.pages import LAPTOP, PHONE
from tests.browser.players import BY_URGENCY
from tests.browser.weight import first_load, new_table

SCREENS = {"laptop": LAPTOP, "phone": PHONE}
SLOWDOWN = 4
TAPS = 20
UNREPORTED_MS = 16  # the browser reports nothing quicker than this
SETTLE_MS = 750  # the table takes a quicker tap for half of a double one
WATCH = """(least) => {
  window.durations = [];
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) if (entry.interactionId) durations.push(entry.duration);
  }).observe({ type: "event", durationThreshold: least });
}"""
NEXT_CONTROL = "(selectors) => selectors.find((each) => document.querySelector(each))"
# In a fan, a neighbour covers the middle of a card.
UNCOVERED_POINT = """(control) => {
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  return [0.5, 0.3, 0.15, 0.08]
    .map((share) => ({ x: left + share * width, y: top + height / 2 }))
    .find(({ x, y }) => control.contains(document.elementFromPoint(x, y)));
}"""


def time_taps(page: Page) -> list[float]:
    """Milliseconds from input to the next paint, for each of a game's first taps."""
    page.locator("#fast").dispatch_event("click")
    page.evaluate(WATCH, UNREPORTED_MS)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    taps: list[float] = []
    while len(taps) < TAPS:
        control = page.wait_for_function(NEXT_CONTROL, arg=BY_URGENCY, polling=200).json_value()
        if control == "#ending[open]":
            break
        page.wait_for_timeout(SETTLE_MS)
        if page.evaluate(NEXT_CONTROL, BY_URGENCY) != control:
            continue
        point = page.locator(control).first.evaluate(UNCOVERED_POINT)
        assert point, f"Something covers {control}"  # noqa: S101
        page.touchscreen.tap(**point)
        page.wait_for_timeout(SETTLE_MS)
        taps.append(max(page.evaluate("durations.splice(0)"), default=UNREPORTED_MS))
    return taps


def weight(sizes: list[int]) -> str:
    return f"{sum(sizes) / 1000:.0f} KB in {len(sizes)} responses"


def speed(taps: list[float]) -> str:
    ninetieth = quantiles(taps, n=10, method="inclusive")[-1]
    return (
        f"{len(taps)} taps, median {median(taps):.0f} ms, "
        f"90th percentile {ninetieth:.0f} ms, worst {max(taps):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(RULESETS))
    games = parser.parse_args().games
    if unknown := set(games) - set(RULESETS):
        parser.error(f"No such game: {', '.join(unknown)}")
    with classroom_in_a_browser() as (server, seed, new_page):
        for game in games:
            with new_page(LAPTOP) as page:
                sizes = first_load(page, f"{server.url}/tables/{seed[f'{game}_crowded']}/")
            print(f"{game}, crowded: {weight(sizes)}")
            for screen, size in SCREENS.items():
                with new_page(size) as page:
                    sizes = first_load(page, new_table(server, seed["student"], game))
                    print(f"{game}, new, on a {screen}: {weight(sizes)}; {speed(time_taps(page))}")


if __name__ == "__main__":
    main()
