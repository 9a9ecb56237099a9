import signal

import pytest
from playwright.sync_api import expect

from tests.live.fixtures import start_seeded

pytestmark = pytest.mark.browser


@pytest.fixture
def server(empty_server, seed):
    """This test stops the server, so it cannot share one."""
    return start_seeded(empty_server, seed)


@pytest.mark.sweep(with_mishaps=True)
def test_a_reload_a_second_device_and_a_restart_all_return_to_the_same_position(sit_down, server):
    ana, ben = (sit_down(who, reduced_motion="reduce") for who in ("student", "classmate"))
    dealt = ana.position()
    ana.play("laptop")
    expect(ana.caption).to_have_text("You can play 2 more cards.")
    position = ana.position()
    assert position != dealt

    ana.page.reload()
    assert ana.position() == position
    second_device = sit_down("student", reduced_motion="reduce")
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
