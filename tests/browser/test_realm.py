import pytest
from playwright.sync_api import expect

from tests.browser.players import play_together

pytestmark = pytest.mark.browser


@pytest.mark.sweep
def test_two_against_two_play_a_short_game_to_its_debrief(sit_down):
    names = ("student", "classmate", "outsider", "fourth")
    ana, ben, cy, dee = (sit_down(who, "realm", reduced_motion="reduce") for who in names)
    for controller in (ana, cy):
        controller.page.get_by_role("button", name="Keep this hand").click()
    expect(ana.page.locator("#hand [data-state=playable]").first).to_be_visible()
    assert ana.cards("#hand") == ben.cards("#hand") != cy.cards("#hand")

    ben.page.locator("#hand [data-state=playable]").first.dblclick()
    proposal = ana.page.locator("#proposals li")
    expect(proposal).to_contain_text("Ben")
    expect(cy.page.locator("#proposals li")).to_have_count(0)
    proposal.get_by_role("button", name="Do it").click()
    expect(dee.page.locator("#log")).to_contain_text("Blue (Ana) plays")

    play_together([table.page for table in (ana, ben, cy, dee)])
    expect(dee.page.locator("#log")).to_contain_text("Blue (Ben) plays")
    expect(ana.ending.get_by_role("img", name="SCP, round by round: 20")).to_be_visible()
    expect(ana.ending.locator("#lessons li").first).to_contain_text("SCP, starting in round")
