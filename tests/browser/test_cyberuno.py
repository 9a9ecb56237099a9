import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_bluff_is_called_and_only_the_challenger_sees_the_hand(sit_down):
    ana, ben = (
        sit_down(who, "cyberuno", reduced_motion="reduce") for who in ("student", "classmate")
    )
    ana.page.get_by_role("button", name="UNO!").click()
    ana.card("windows-update").dblclick()
    ana.choose("Green")

    expect(ben.page.get_by_role("button", name="Catch!")).to_be_disabled()
    ben.choose("It’s a bluff!")
    expect(ben.chooser).to_contain_text("Ana Test’s hand. Only you can see it.")
    expect(ben.chooser.get_by_role("img", name="Red 1")).to_be_visible()
    ben.choose("Keep going")
    expect(ben.page.locator("#colour")).to_have_text("Green")
    assert ben.cards("#seat-0") == ["red-number-1"]
    expect(ana.page.locator("#hand .piece")).to_have_count(5)
    assert ana.cards("#seat-1") == []


def test_a_timed_call_lapses_and_is_caught(sit_down):
    ana, ben = (
        sit_down(who, "cyberuno_timed", reduced_motion="reduce") for who in ("student", "classmate")
    )
    ana.card("red-number-1").dblclick()
    expect(ana.caption).to_have_text("One card left. Quick, press UNO!")
    ben.page.get_by_role("button", name="Catch!").click()
    expect(ana.page.locator("#log")).to_contain_text("You forgot to call UNO!")
    expect(ana.page.locator("#hand .piece")).to_have_count(3)
