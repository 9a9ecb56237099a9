import pytest
from playwright.sync_api import expect

from games.rulesets import RULESETS
from tests.browser.axe import violations
from tests.browser.pages import follow, press
from tests.browser.players import follow_the_hand

pytestmark = pytest.mark.browser


@pytest.mark.sweep
@pytest.mark.parametrize("game", RULESETS)
def test_tapping_where_the_hand_points_wins_the_tutorial(sign_in, server, game):
    page = sign_in("fourth", reduced_motion="reduce")
    page.goto(f"{server.url}/games/{game}/practice/")
    press(page, "Learn to play")
    expect(page.locator("#guide-welcome")).to_be_visible()
    assert violations(page) == []

    told = follow_the_hand(page)

    assert told == [cue.say for cue in RULESETS[game].tutorial.script if cue.say]
    expect(page.locator("#final-scores .winner")).to_contain_text("Dee")
    assert violations(page) == []
    follow(page, "I’m ready!")
    expect(page).to_have_url(f"{server.url}/games/{game}/practice/")
