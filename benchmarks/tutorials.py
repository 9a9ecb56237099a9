"""How long does each guided first game take? It runs on loopback and stops.

The table's own time is measured, at its normal pace. A learner's is an allowance for each word that
Pip says and for each tap.

Usage: .venv/bin/python -m benchmarks.tutorials
"""

from time import perf_counter

from playwright.sync_api import Page

from benchmarks.browsing import classroom_in_a_browser
from games.engine import AnyRuleset
from games.rulesets import RULESETS
from tests.browser.pages import LAPTOP, press
from tests.browser.players import follow_the_hand

WORDS_A_MINUTE = 100
SECONDS_A_TAP = 1.5


def measure(page: Page, ruleset: AnyRuleset) -> str:
    press(page, "Learn to play")
    page.locator("#guide-welcome[open]").wait_for()
    taps, began = [], perf_counter()
    told = follow_the_hand(page, lambda: taps.append(1))
    acting = perf_counter() - began
    words = len(" ".join([ruleset.tutorial.goal, *told]).split())
    total = acting + 60 * words / WORDS_A_MINUTE + SECONDS_A_TAP * len(taps)
    return f"{acting:.0f} s of play, {words} words, {len(taps)} taps: {total:.0f} s in all"


def main() -> None:
    with classroom_in_a_browser() as (server, _seed, new_page):
        page = new_page(LAPTOP)
        for game, ruleset in RULESETS.items():
            page.goto(f"{server.url}/games/{game}/practice/")
            print(f"{game}: {measure(page, ruleset)}", flush=True)


if __name__ == "__main__":
    main()
