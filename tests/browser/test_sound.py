import pytest
from playwright.sync_api import expect

from tests.browser.pages import Table

pytestmark = pytest.mark.browser

# The audio nodes are the browser's own. This only notes each that starts, and each that is cut off.
LISTEN = """{
  window.started = [];
  for (const kind of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const start = kind.prototype.start;
    kind.prototype.start = function (when) { started.push(this), start.call(this, when) };
  }
  const stop = AudioScheduledSourceNode.prototype.stop;
  AudioScheduledSourceNode.prototype.stop = function (when) {
    this.isCutOff = when === undefined;
    stop.call(this, when);
  };
}"""
# Gives how many nodes the longest tune started, and how many of them the interruption stopped.
PLAY = """async (interruption) => {
  const { sound } = await import("/static/games/table/sound.js");
  const { setHushed } = await import("/static/games/table/voice.js");
  const since = performance.now(); // a tune is not played twice at once
  while (performance.now() < since + 200) await new Promise(requestAnimationFrame);
  const before = started.length;
  sound.play("win");
  if (interruption === "pause") setHushed(true);
  else if (interruption) document.getElementById(interruption).click();
  const nodes = started.slice(before);
  return [nodes.length, nodes.filter((each) => each.isCutOff).length];
}"""
CARRY_ON = """async () => (await import("/static/games/table/voice.js")).setHushed(false)"""


def open_table(page, server, game):
    page.add_init_script(LISTEN)
    page.goto(f"{server.url}/tables/{game}/")
    Table(page).settle_in()
    return page.get_by_role("button", name="Sounds")


@pytest.mark.sweep
def test_the_bell_starts_and_stops_sound_and_is_remembered_for_one_person(sign_in, server, seed):
    page = sign_in("student", reduced_motion="reduce")
    bell = open_table(page, server, seed["protector_crowded"])
    assert page.evaluate(PLAY) == [0, 0]

    bell.click()
    page.wait_for_function("() => started[0]?.context.currentTime > 0.1")
    assert page.evaluate(PLAY, "pause") == [7, 7]
    assert page.evaluate(PLAY) == [0, 0]
    page.evaluate(CARRY_ON)
    assert page.evaluate(PLAY, "sounds") == [7, 7]
    page.wait_for_function("() => started[0].context.state === 'suspended'")
    assert page.evaluate(PLAY) == [0, 0]

    bell.click()
    page.reload()
    expect(bell).to_have_attribute("aria-pressed", "true")
    page.context.add_cookies(
        [{"name": "sessionid", "value": seed["classmate"]["cookie"], "url": server.url}]
    )
    page.reload()
    page.locator("[data-resting-at], #help[open]").first.wait_for()
    expect(page.locator("#sounds")).to_have_attribute("aria-pressed", "false")


def test_guardians_mute_button_turns_the_bell_off_too(sign_in, server, seed):
    page = sign_in("student", reduced_motion="reduce")
    bell = open_table(page, server, seed["guardian_crowded"])
    bell.click()
    page.wait_for_function("() => started.length > 0")
    assert page.evaluate(PLAY, "mute") == [7, 7]
    expect(bell).to_have_attribute("aria-pressed", "false")
