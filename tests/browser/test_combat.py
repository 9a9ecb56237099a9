import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.sweep]

# Effects last under a second, so the page notes each as it appears.
WATCH = """() => {
  window.seen = [];
  window.animated = new Set();
  new MutationObserver((changes) => {
    for (const each of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      seen.push(each.matches(".shout") ? each.textContent : [...each.classList].at(-1));
  }).observe(document.querySelector("#effects"), { childList: true });
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    for (const name of animation.effect.getKeyframes().flatMap(Object.keys)) animated.add(name);
    return animation;
  };
}"""
TIMING = {"offset", "computedOffset", "easing", "composite"}


def effects_since(page):
    expect(page.locator("#effects > *, .gone")).to_have_count(0)
    return set(page.evaluate("seen.splice(0)")) - {None, "spark", "ring"}


@pytest.mark.parametrize(
    ("game", "motion", "flight", "loss", "properties"),
    [
        ("fight_moving", "no-preference", "missile", "shard", {"transform", "scale", "opacity"}),
        ("fight_still", "reduce", "arrow", "cross", set()),
    ],
)
def test_attacks_strike_and_defenses_stop_them(sit_down, game, motion, flight, loss, properties):
    dee = sit_down("fourth", game, reduced_motion=motion)
    page = dee.page
    expect(dee.end_turn).to_be_visible()
    page.evaluate(WATCH)

    dee.card("trojan-horse").click()
    assert effects_since(page) == {flight, "shield", "Blocked!"}

    dee.play("firewall")
    expect(dee.card("firewall", "#network-mine")).to_be_attached()
    assert effects_since(page) == {flight, "shield", loss, "Stopped!"}

    dee.play("phishing")
    expect(dee.card("phishing", "#network-theirs")).to_be_attached()
    assert effects_since(page) == {flight, "burst", "−1 a round"}

    dee.play("hardware-failure")
    dee.card("isp-connection", "#network-theirs").click()
    expect(dee.card("isp-connection", "#network-theirs")).not_to_be_attached()
    assert effects_since(page) == {flight, "burst", loss, "Knocked out!"}
    assert set(page.evaluate("[...animated]")) - TIMING == properties
