import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_an_event_out_of_turn_a_reaction_and_the_last_call(sit_down):
    ana, ben = (
        sit_down(who, "defender", reduced_motion="reduce") for who in ("student", "classmate")
    )
    expect(ben.caption).to_have_text("Waiting for Ana Test… You may play an Event.")
    ben.card("isp-connection").click()
    expect(ben.caption).to_have_text("Only Events can be played out of turn.")
    ben.card("power-outage").dblclick()

    expect(ana.chooser).to_contain_text("Power Outage! Use your Backup Power Generator?")
    ana.page.keyboard.press("Escape")
    ana.choose("Use it")
    expect(ben.page.locator("#log")).to_contain_text("Backup Power Generator stops Power Outage!")

    for player in (ana, ben):
        player.end_turn.click()
        player.skip_check()
    ana.page.get_by_role("button", name="Wait").click()
    expect(ana.page.locator("[data-counting]")).to_have_count(0)
    ana.page.reload()
    expect(ana.page.locator("[data-counting]")).to_have_count(1)
    expect(ben.page.locator("#round")).to_have_text("Round 2")


def test_the_deck_builder_explains_as_you_go_and_spends_bytes(sign_in, server):
    page = sign_in("student")
    page.goto(f"{server.url}/games/defender/deck/")
    page.get_by_role("button", name="One more Host-based Firewall").click()
    expect(page.locator("#deck-status")).to_contain_text("Take out some Host-based Firewall.")
    page.get_by_role("button", name="One fewer Host-based Firewall").click(click_count=2)
    expect(page.locator("#deck-status")).to_contain_text("54 cards")

    expect(page.get_by_role("button", name="Unlock Intrusion Prevention")).to_be_disabled()
    page.get_by_role("button", name="Unlock Zeus").click()
    expect(page.get_by_text("You unlocked Zeus!")).to_be_visible()
    expect(page.locator(".deck-bar")).to_contain_text("55 cards")
    expect(page.locator(".deck-bar .bytes")).to_have_text("0 bytes")
