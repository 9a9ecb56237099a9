"""Every table, for players who need it small, large, light, spoken or unhurried."""

import pytest
from playwright.sync_api import expect

from games.rulesets import RULESETS
from tests.browser.axe import violations_on_both_screens
from tests.browser.pages import PHONE, ZOOMED, resize
from tests.browser.weight import BUDGET, first_load, new_table

pytestmark = pytest.mark.browser

CROWDED = [
    "guardian_crowded",
    "protector_crowded",
    "defender_four",
    "cyberuno_crowded",
    "realm_crowded",
]
LISTEN = """() => {
  window.spoken = [];
  speechSynthesis.speak = (utterance) => {
    spoken.push(utterance.text);
    utterance.dispatchEvent(new Event("end"));
  };
}"""
# Whatever is too small to tap, or lies beyond the side of the page and cannot be scrolled to.
OUT_OF_REACH = """all => all.filter((each) => {
  const { left, right, width, height } = each.getBoundingClientRect();
  const least = each.matches(".hand *, .turn-controls *, #deck, #draw") ? 44 : 24;
  const isBeyond = (left < 0 || right > innerWidth) && !each.matches(".hand *");
  return isBeyond || Math.round(Math.min(width, height)) < least;
}).map((each) => each.ariaLabel ?? each.textContent)"""


@pytest.mark.sweep
@pytest.mark.parametrize("game", CROWDED)
def test_axe_finds_nothing_at_a_full_table(sit_down, game):
    page = sit_down("student", game, reduced_motion="reduce").page
    page.locator("[data-resting-at]").wait_for()
    found = violations_on_both_screens(page)
    for control in ("#hand .piece, #drawn-mine .piece", "#open-help", "#open-summary"):
        page.locator(control).first.press("Enter")
        if control == "#open-help":
            expect(page.locator("#help")).to_contain_text("The rules in full")
        found += violations_on_both_screens(page)
        page.keyboard.press("Escape")
    assert found == []


@pytest.mark.sweep
@pytest.mark.parametrize("game", CROWDED)
def test_a_full_table_fits_a_phone(sit_down, game):
    page = sit_down("student", game, reduced_motion="reduce", viewport=PHONE).page
    page.locator("[data-resting-at]").wait_for()
    for screen in (PHONE, {"width": 360, "height": 640}, {"width": 844, "height": 390}, ZOOMED):
        resize(page, screen)
        assert page.evaluate("document.documentElement.scrollWidth") == screen["width"]
        controls = page.locator("#table :is(a, button):visible")
        assert controls.evaluate_all(OUT_OF_REACH) == [], screen


@pytest.mark.sweep
@pytest.mark.parametrize("game", RULESETS)
def test_a_new_table_is_light(sign_in, server, seed, game):
    address = new_table(server, seed["fourth"], game)
    assert 50_000 < sum(first_load(sign_in("fourth"), address)) < BUDGET


def test_a_card_and_the_table_are_put_in_words(sit_down):
    ana = sit_down("student", "protector_crowded", reduced_motion="reduce")
    page = ana.page
    page.evaluate(LISTEN)
    ana.card("firewall").click()
    expect(ana.card("firewall")).to_have_accessible_name("Firewall, Defense. Your hand")
    page.get_by_role("button", name="Read this card to me").click()
    (spoken,) = page.evaluate("spoken")
    shown = page.locator("#inspector-text :is(p, summary)").all_text_contents()
    assert spoken.startswith("Firewall. ")
    assert len(shown) > 2
    assert all(each in spoken for each in shown)

    page.keyboard.press("Alt+S")
    summary = page.get_by_role("dialog", name="The table in words")
    expect(summary).to_contain_text("Ana Test, you, 0 / 20 points, -5 a round, playing now")
    expect(summary).to_contain_text("Your hand: Laptop, Asset; Firewall, Defense;")


def test_with_countdowns_off_an_uno_call_waits(sit_down):
    page = sit_down("student", "cyberuno_unhurried", reduced_motion="reduce").page
    page.get_by_role("button", name="How to play").click()
    page.get_by_label("Use countdowns").uncheck()
    page.keyboard.press("Escape")
    page.locator("#hand [data-slug=red-number-1]").dblclick()

    expect(page.get_by_role("button", name="UNO!")).to_be_focused()
    assert page.locator("[data-counting]").count() == 0
    assert "team" not in page.locator("#table").text_content().lower()
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("You call UNO!")


@pytest.mark.sweep
def test_axe_finds_nothing_in_a_chooser_or_a_question_which_is_read_aloud(sit_down):
    chooser = sit_down("student", "cyberuno_crowded", reduced_motion="reduce")
    chooser.page.locator("#hand [data-state=playable]:has(.wild)").first.dblclick()
    expect(chooser.chooser).to_contain_text("Pick a color")
    assert violations_on_both_screens(chooser.page) == []

    table = sit_down("outsider", "questioned", reduced_motion="reduce")
    page = table.page
    page.evaluate(LISTEN)
    table.end_turn.click()
    table.check.get_by_role("button", name="Read it to me").press("Enter")
    page.wait_for_function("() => spoken.length === 5")
    question, *options = page.evaluate("spoken")
    assert question.endswith(page.locator("#check-question").text_content())
    assert options == [
        f"{each}?" for each in page.locator("#check-options .tile-text").all_text_contents()
    ]
    assert violations_on_both_screens(page) == []
    page.locator("#check-options .tile").first.press("Enter")
    expect(page.locator("#check-done")).to_be_focused()
    assert violations_on_both_screens(page) == []
