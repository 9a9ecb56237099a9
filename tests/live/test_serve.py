import re
import shutil
import signal
import socket
import stat

import pytest

from tests.live.server import RUNS_BACKING, assert_refused
from tests.live.waiting import is_gone, wait_for

embedded_only = pytest.mark.skipif(RUNS_BACKING is not None, reason="It is about the file queue.")


def test_the_first_start_keeps_a_private_key_and_prints_a_link_that_works(empty_server):
    server = empty_server.start()
    link = re.search(r"http://\S+/invitations/\S+", server.output)[0]
    with server.client() as client:
        assert "Set up your school" in client.get(link).text
        assert "URLconf" not in client.get("/no-such-page/").text
        assert client.get("/static/counterplay/logo.svg").status_code == 200
    assert stat.S_IMODE((server.folder / "secret.key").stat().st_mode) == 0o600
    assert "students' devices" not in server.output
    if server.backing is None:
        assert_refused(server.command("serve", "--port=0"), "already serving")
        assert_refused(server.command("serve", "--web-processes=2"), "need REDIS_URL")


@pytest.mark.parametrize(
    "how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda s: s.name
)
def test_stopping_leaves_no_process_behind(server, how):
    children = server.children()
    assert len(children) == 2
    server.stop(how)
    wait_for(lambda: all(map(is_gone, children)))
    assert server.process.returncode == (-how if how == signal.SIGKILL else 0)


def test_a_crashed_worker_is_restarted_and_finds_the_task_that_it_lost(server, seed):
    ana = seed["student"]
    worker = server.child("--queues=evidence")
    worker.suspend()
    with server.client(headers={"Authorization": f"Token {ana['token']}"}) as client:
        move = {"prompt": 1, "move": "end-turn"}
        assert client.post(f"/api/v1/sessions/{seed['game']}/moves/", json=move).status_code == 200
        for message in (server.folder / "queue").glob("*.msg"):
            message.unlink()
        worker.kill()

        (pair,) = wait_for(
            lambda: client.get(f"/api/v1/students/{ana['id']}/pairs/").json()["results"]
        )
    assert (pair["attack"], pair["chances"], pair["missed"]) == ("ip-spoofing", 1, 1)
    assert server.child("--queues=evidence").pid != worker.pid


@embedded_only
def test_a_broken_queue_never_fails_a_move(server, seed):
    for child in server.children():
        child.suspend()
    shutil.rmtree(server.folder / "queue")
    with server.client(headers={"Authorization": f"Token {seed['student']['token']}"}) as client:
        move = {"prompt": 1, "move": "end-turn"}
        assert client.post(f"/api/v1/sessions/{seed['game']}/moves/", json=move).status_code == 200
    assert "left to the next sweep" in server.output


def test_a_taken_port_gets_a_plain_message(empty_server):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(
            empty_server.command("serve", f"--port={port}"), f"Port {port} is already in use"
        )


def test_an_unusable_data_folder_gets_a_plain_message(empty_server):
    empty_server.folder.write_text("a file, not a folder")
    assert_refused(empty_server.command("serve", "--port=0"), "Set COUNTERPLAY_DATA")


def test_the_demo_refuses_a_real_schools_database(empty_server, seed):
    empty_server.copy_data_of(seed["installation"])
    assert_refused(empty_server.command("serve", "--demo", "--port=0"), "holds a real school")


@pytest.mark.sweep
def test_the_demo_has_its_own_folder_and_a_history_that_celery_worked_out(empty_server, tmp_path):
    server = empty_server
    del server.environment["COUNTERPLAY_DATA"]
    server.environment |= {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    server.start("--demo")
    assert re.search(r"Data is kept in \S.*counterplay/demo\n", server.output)
    assert "student23 to student28" in server.output

    token = server.command("api_token", "admin", "--demo").stdout.strip()
    with server.client(headers={"Authorization": f"Token {token}"}) as client:
        school = client.get("/api/v1/me/").json()["school"]
        report = client.get(f"/api/v1/schools/{school}/report/").json()
        assert "Demo school" in client.get("/sign-in/").text
        totals = report["totals"]
        assert totals["took_part"] < totals["students"] == 28
        assert min(totals["needs_help"], totals["secure"], totals["done"]) > 0
        assert report["most_missed"]
        assert report["standards"]

        server.stop()
        server.start("--demo")
        assert client.get(f"/api/v1/schools/{school}/report/").json()["totals"] == totals


def test_other_mistakes_get_plain_messages_too(empty_server):
    assert_refused(empty_server.command("api_token", "teacher"), "run `serve` once first")
    assert_refused(empty_server.command("serve", "--dem"), "unrecognized arguments")
    empty_server.environment["DATABASE_URL"] = "nonsense"
    assert_refused(empty_server.command("serve"), "DATABASE_URL must look like")


def test_moves_and_answers_reach_the_reports_without_waiting_for_a_sweep(server, seed):
    ana, game = seed["student"], f"/api/v1/sessions/{seed['game']}"
    server.child("--with-beat").suspend()
    with server.client(headers={"Authorization": f"Token {ana['token']}"}) as client:

        def chances():
            pairs = client.get(f"/api/v1/students/{ana['id']}/pairs/").json()["results"]
            return sum(pair["chances"] for pair in pairs)

        client.post(f"{game}/moves/", json={"prompt": 1, "move": "end-turn"})
        wait_for(lambda: chances() == 1)
        check = client.post(f"{game}/checks/").json()
        client.post(f"/api/v1/checks/{check['id']}/answer/", json={"choice": 0})
        wait_for(lambda: chances() == 2)
