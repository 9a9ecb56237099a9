import signal

import pytest
from playwright.sync_api import expect

from tests.live.fixtures import start_seeded

pytestmark = pytest.mark.browser


@pytest.fixture
def server(empty_server, seed):
    """These tests stop the server and all play one game, so they cannot share it."""
    return start_seeded(empty_server, seed)


def test_a_reload_a_second_device_and_a_restart_all_return_to_the_same_position(sit_down, server):
    ana, ben = sit_down("student"), sit_down("classmate")
    dealt = ana.position()
    ana.play("laptop")
    expect(ana.caption).to_have_text("You can play 2 more cards.")
    position = ana.position()
    assert position != dealt

    ana.page.reload()
    assert ana.position() == position
    second_device = sit_down("student")
    assert second_device.position() == position

    server.stop(signal.SIGKILL)
    expect(ben.page.get_by_role("alert")).to_contain_text("Reconnecting")
    second_device.play("server")  # made while the server is down, and not lost
    server.start()
    for table, side in ((ana, "mine"), (second_device, "mine"), (ben, "theirs")):
        expect(table.card("server", f"#network-{side}")).to_be_visible()
        expect(table.page.get_by_role("alert")).to_be_hidden()
    assert ana.position() == second_device.position()
    assert ana.cards("#network-mine") == ["laptop", "server", "ip-spoofing"]


@pytest.mark.parametrize("blocked", [False, True], ids=["sockets", "sockets-blocked"])
def test_play_goes_over_sockets_if_it_can_and_plain_requests_if_not(sit_down, blocked):
    ana, ben = (sit_down(who, block_sockets=blocked) for who in ("student", "classmate"))
    ana.page.wait_for_timeout(500)
    posted = []
    ana.page.on("request", lambda request: posted.append("/moves/" in request.url))

    ana.play("laptop")
    expect(ben.card("laptop", "#network-theirs")).to_be_visible()
    ana.end_turn.click()
    ana.skip_check()
    ben.play("phishing")
    expect(ana.card("phishing", "#network-mine")).to_be_visible()
    assert sum(posted) == (2 if blocked else 0)
