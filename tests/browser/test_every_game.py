import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations_on_both_screens
from tests.browser.keyboard import play_by_keyboard
from tests.browser.pages import LAPTOP, PHONE, ZOOMED, Table, follow

pytestmark = pytest.mark.browser

SCREENS = [(1366, 768), (1366, 625), (1024, 768), (768, 1024)]
PARTS = "#table :is(button, .plate, .zone, .inspector):visible"
OFF_SCREEN = """all => all.filter((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map((each) => each.ariaLabel ?? each.textContent)"""


HEAR = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    const lines = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    heard.push(...lines.map((line) => line.textContent));
  }).observe(document.querySelector("[role=log]"), { childList: true });
  return document.querySelectorAll("#log li").length;
}"""


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game", "preset", "screen"),
    [
        ("Cyber Threat Guardian", "Match the icons", PHONE),
        ("Cyber Threat Protector", "Class game", ZOOMED),
        ("Cyber Threat Defender", "Class game", LAPTOP),
        ("CyberUno", "One deal", PHONE),
        ("Cyber Realm", "Class game", PHONE),
    ],
)
def test_a_game_is_played_by_keyboard_to_its_ending(sign_in, server, game, preset, screen):
    page = sign_in("outsider", reduced_motion="reduce", viewport=screen)
    page.goto(server.url)
    follow(page, "Games")
    page.get_by_role("link", name=game).first.click()
    page.get_by_role("button", name=preset).click()
    page.get_by_role("button", name="Sage").click()
    table = Table(page).settle_in()
    logged_before = page.evaluate(HEAR)

    play_by_keyboard(page)
    expect(table.ending.locator("#final-scores li")).to_have_count(2)
    story = page.locator("#log li").all_text_contents()[::-1][logged_before:]
    heard = page.evaluate("heard")
    assert len(heard) > 10
    assert Counter(story) - Counter(heard) == Counter()
    assert violations_on_both_screens(page) == []

    options = page.evaluate("JSON.parse(document.querySelector('#view').textContent).options")
    with page.expect_navigation():
        table.ending.get_by_role("button", name=re.compile("Play again|Swap sides")).click()
    again = page.evaluate("JSON.parse(document.querySelector('#view').textContent)")
    assert (again["status"], again["options"]) == ("active", options)


@pytest.mark.sweep
def test_the_fullest_tables_fit_a_laptop_and_a_tablet(sign_in, server, seed):
    page = sign_in("student", reduced_motion="reduce")
    for game in (name for name in seed if name.endswith(("_crowded", "_four"))):
        page.goto(f"{server.url}/tables/{seed[game]}/")
        Table(page).settle_in()
        page.locator("[data-resting-at] .piece").last.click()
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(requestAnimationFrame)")
            assert page.locator(PARTS).evaluate_all(OFF_SCREEN) == [], (game, width, height)
