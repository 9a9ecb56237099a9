import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

TABLET = {"has_touch": True, "viewport": {"width": 1024, "height": 768}}
# A test machine has no voices, so this notes what the page hands to the browser's speech.
LISTEN = """() => {
  window.spoken = [];
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  speechSynthesis.speak = (utterance) => (spoken.push(utterance.text), speak(utterance));
}"""


def test_a_child_follows_the_hand_and_the_voice_and_a_double_tap_plays_once(sit_down):
    page = sit_down("student", "guardian", **TABLET).page
    page.evaluate(LISTEN)
    pointed_at = page.locator("[data-resting-at] .pointed-at")
    expect(pointed_at).to_have_attribute("data-slug", "tablet")
    page.get_by_role("button", name="Say it again").tap()
    assert page.evaluate("spoken") == ["Screen Lock! Tap something to keep it safe."]

    pointed_at.dblclick()
    expect(pointed_at).to_have_id("deck")
    expect(page.locator("#stacks-mine .piece")).to_have_count(2)
    assert page.evaluate("spoken")[1:] == [
        "Screen Lock keeps Tablet safe!",
        "It stops Sneaky Peeker!",
        "Tap the cards.",
    ]

    page.get_by_role("button", name="Mute").tap()
    page.wait_for_timeout(500)  # any sooner would count as the same tap
    pointed_at.dblclick()
    expect(pointed_at).to_have_id("free-place")
    expect(page.locator("#drawn-mine .piece")).to_have_count(1)
    assert len(page.evaluate("spoken")) == 4
