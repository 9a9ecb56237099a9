import pytest
from playwright.sync_api import expect

from games.rulesets import RULESETS
from tests.browser.axe import violations
from tests.browser.test_guardian import LISTEN

pytestmark = [pytest.mark.browser, pytest.mark.sweep]

PHONE = {"width": 360, "height": 640}


@pytest.mark.parametrize("game", RULESETS)
def test_every_games_review_leads_through_its_moments_by_keyboard(game, sign_in, server, seed):
    page = sign_in("fourth", reduced_motion="reduce")
    page.goto(f"{server.url}/tables/{seed[f'{game}_finished']}/replay/")
    expect(page.locator("#review-title")).to_be_focused()
    assert violations(page) == []
    sentences = page.locator(".remark-words > span").all_text_contents()
    page.evaluate(LISTEN)

    page.get_by_role("button", name="Show me").press("Enter")
    pointed_at = 0
    for sentence in sentences:
        expect(page.locator("#moment-text")).to_have_text(sentence)
        pointed_at += page.locator(".coached").count()
        page.keyboard.press("Enter")
    expect(page.locator("#next-moment")).to_have_attribute("aria-disabled", "true")
    assert pointed_at > 0
    page.click("#read-moment")
    unasked = sentences if game == "guardian" else []
    assert page.evaluate("spoken.filter((line) => line.trim())") == [*unasked, sentences[-1]]

    page.set_viewport_size(PHONE)
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_slip_is_tried_again_and_the_results_are_compared(sign_in, server, seed):
    page = sign_in("fourth", reduced_motion="reduce")
    page.goto(f"{server.url}/tables/{seed['slipped']}/replay/")
    page.get_by_role("button", name="The answer was in hand").click()
    expect(page.locator("#table .coached")).to_have_count(2)
    page.get_by_role("button", name="Try again").click()

    expect(page.locator("#second-try")).to_contain_text("You held Anti-Malware, which stops it.")
    assert violations(page) == []
    page.get_by_role("button", name="Let’s go!").click()
    for card in ("anti-malware", "laptop"):
        for _tap in range(2):
            page.locator(f"[data-resting-at] .hand [data-slug={card}]").click()
    for _round in range(2):
        page.locator("[data-resting-at] #end-turn").click()

    expect(page.locator("#verdict")).to_have_text("Better than the first time!")
    expect(page.locator(".comparison dd")).to_have_text(["Won, 5 to 0", "Won, 7 to 0"])
    assert violations(page) == []
    page.locator("#ending").get_by_role("link", name="Back to the review").click()
    expect(page.locator("#review")).to_be_visible()
