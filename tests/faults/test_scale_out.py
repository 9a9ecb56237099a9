import json
from datetime import UTC, datetime, timedelta

import pytest
from redis import Redis

from tests.faults.devices import hear, open_socket, owed_move
from tests.live.fixtures import seed_with, start_seeded, watched_server
from tests.live.waiting import is_gone, wait_for

pytestmark = pytest.mark.sweep


def test_a_teachers_command_on_one_server_reaches_a_student_on_another(services, tmp_path):
    for name in ("seed", "second"):
        (tmp_path / name).mkdir()
    seed = seed_with("tests.live.seed", tmp_path / "seed", backing=services.backing)
    with (
        watched_server(tmp_path, backing=services.backing) as first,
        watched_server(tmp_path / "second", backing=None) as second,
    ):
        second.environment = start_seeded(first, seed).environment
        token = {"Authorization": f"Token {seed['other_teacher']['token']}"}
        with (
            first.client(headers=token) as teacher,
            open_socket(second.start().port, seed["outsider"]["cookie"], "room/") as room,
        ):
            room.recv(timeout=10)
            work = {
                "classroom": teacher.get("/api/v1/classes/").json()["results"][0]["id"],
                "title": "Go",
                "game": "protector",
                "due_at": (datetime.now(UTC) + timedelta(days=1)).isoformat(),
            }
            assignment = teacher.post("/api/v1/assignments/", json=work).json()["id"]
            path = f"/api/v1/assignments/{assignment}/board/commands/"
            teacher.post(path, json={"command": "start-lesson"})
            # He is called only if the first server knows that he is here, and the next orders
            # that nothing prompts are 30 s away.
            assert json.loads(room.recv(timeout=10))["call"]


def test_a_move_crosses_to_the_other_server_by_redis(district, services):
    first, second = district
    table = first.tables[0]
    path = f"sessions/{table['game']}/"
    channel = "counterplay/" + first.environment["REDIS_URL"].rpartition("/")[2]
    with (
        Redis.from_url(services.redis.url) as redis,
        redis.pubsub(ignore_subscribe_messages=True) as overheard,
        open_socket(first.port, table["cookies"][0], path) as here,
        open_socket(second.port, table["cookies"][1], path) as there,
    ):
        wait_for(lambda: redis.pubsub_numsub(channel)[0][1] == len(district))
        overheard.subscribe(channel)
        for socket in (here, there):
            if move := owed_move(hear(socket, "view")["view"]):
                mover, sent = socket, move
        mover.send(json.dumps(sent))
        for socket in (here, there):
            assert [step["revision"] for step in hear(socket, "view")["view"]["steps"]] == [1]
        assert table["game"] in wait_for(overheard.get_message)["data"].decode()


def test_serve_keeps_several_web_processes_and_workers_running(services, tmp_path, nothing_is_lost):
    with watched_server(tmp_path, backing=services.backing) as server:
        server.tables = server.evaluate("tests.faults.school.main")["tables"]
        server.start("--web-processes=2", "--evidence-workers=2")
        web = wait_for(lambda: server.child("counterplay.serving.web"))
        children = server.children()
        assert len(children) == 4
        with nothing_is_lost(server):
            web.kill()
            wait_for(lambda: is_gone(web) and server.child("counterplay.serving.web"))
        wait_for(lambda: all(map(is_gone, children)))
