"""Real processes are killed in mid-game. `nothing_is_lost` holds what must be true afterwards."""

import json
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier

import pytest

from tests.faults.devices import hear, open_socket, owed_move
from tests.live.waiting import wait_for

pytestmark = pytest.mark.sweep


def parts_of(server):
    with server.client() as client:
        return client.get("/readyz").json()["parts"]


def test_the_web_process_is_killed(embedded, nothing_is_lost):
    with nothing_is_lost(embedded.start()) as room:
        embedded.stop(signal.SIGKILL)
        embedded.start()
        room.plays_on()
        embedded.stop(signal.SIGKILL)
        embedded.start()


def test_the_workers_are_killed(embedded, nothing_is_lost):
    with nothing_is_lost(embedded.start()) as room:
        for _ in range(3):
            for queue in ("evidence", "bulk"):
                wait_for(lambda queue=queue: embedded.child(f"--queues={queue}")).kill()
            room.plays_on(moves=3)


def test_one_of_two_servers_is_killed(district, nothing_is_lost):
    with nothing_is_lost(*district):
        district[1].stop(signal.SIGKILL)
        district[1].start()


def test_redis_is_stopped_and_started_again(district, services, nothing_is_lost):
    with nothing_is_lost(*district) as room:
        services.redis.crash()
        room.plays_on()
        assert parts_of(district[0])["redis"] is False
        assert [device.view["absent"] for device in room.devices] == [[]] * len(room.devices)
        services.redis.start()
        wait_for(lambda: all(parts_of(district[0]).values()))


def test_the_database_is_restarted(district, services, nothing_is_lost):
    table = district[0].tables[0]
    with nothing_is_lost(*district), district[0].client() as client:
        services.postgres.crash()
        client.cookies["sessionid"] = table["cookies"][0]
        for path in ("/healthz", f"/api/v1/sessions/{table['game']}/", "/today/"):
            assert client.get(path).status_code == 503
        services.postgres.start()


@pytest.fixture
def small_disk(embedded, tmp_path):
    """The school's data folder, moved to a file system of its own."""
    aside = embedded.folder.rename(tmp_path / "aside")
    embedded.folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", embedded.folder]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("Only root can mount a small disk.")
    try:
        shutil.copytree(aside, embedded.folder, dirs_exist_ok=True)
        yield embedded.folder
    finally:
        embedded.stop()
        subprocess.run(["umount", "--lazy", embedded.folder], check=True)


def test_the_disk_fills_up(embedded, small_disk, nothing_is_lost):
    def is_refusing():
        with suppress(OSError), (small_disk / "ballast").open("ab", buffering=0) as ballast:
            while True:
                ballast.write(bytes(4096))
        return "database or disk is full" in embedded.output

    with nothing_is_lost(embedded.start()):
        wait_for(is_refusing, seconds=60)
        assert parts_of(embedded)["disk"] is False
        (small_disk / "ballast").unlink()


@pytest.mark.parametrize("installation", ["embedded", "district"])
def test_each_move_is_sent_at_once_from_two_devices(installation, request):
    found = request.getfixturevalue(installation)
    servers = found if installation == "district" else [found.start()] * 2
    table, together = servers[0].tables[0], Barrier(2, timeout=30)
    path, sent = f"sessions/{table['game']}/", []

    def send(server, cookie, move):
        with open_socket(server.port, cookie, path) as socket:
            hear(socket, "view")
            together.wait()
            socket.send(json.dumps(move))
            return hear(socket, "confirmed refused")["type"]

    with ThreadPoolExecutor(2) as devices:
        for cookie in table["cookies"] * 12:
            with open_socket(servers[0].port, cookie, path) as socket:
                move = owed_move(hear(socket, "view")["view"])
            if move:
                answers = devices.map(send, servers, [cookie] * 2, [move] * 2)
                assert list(answers) == ["confirmed"] * 2
                sent.append([move["prompt"], move["move"]])
    assert len(sent) >= 12
    assert servers[0].evaluate("tests.live.records.moves") == {table["game"]: sent}
