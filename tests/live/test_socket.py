import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier

import pytest
from websockets.exceptions import ConnectionClosed, ConnectionClosedOK, InvalidStatus
from websockets.sync.client import connect

from tests.live.fixtures import start_seeded, watched_server
from tests.live.waiting import wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory, seed):
    """One for all of these tests, so each that moves must have a game of its own."""
    with watched_server(tmp_path_factory.mktemp("sockets")) as server:
        yield start_seeded(server, seed)


@pytest.fixture
def open_socket(server, seed):
    def open_as(who, *, origin=server.url, query="since=0", game=seed["game"], path=None):
        return connect(
            f"ws://127.0.0.1:{server.port}/ws/{path or f'sessions/{game}/?{query}'}",
            origin=origin,
            additional_headers={"Cookie": f"sessionid={seed[who]['cookie']}"} if who else {},
            proxy=None,
        )

    return open_as


def assign_by_api(teacher, class_id, **settings):
    due_at = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    work = {"classroom": class_id, "title": "Go", "game": "protector", "due_at": due_at}
    return f"/assignments/{teacher.post('/api/v1/assignments/', json=work | settings).json()['id']}"


def hear(socket):
    return json.loads(socket.recv(timeout=10))


def send(socket, prompt, move):
    socket.send(json.dumps({"prompt": prompt, "move": move}))


def test_a_move_reaches_both_seats_each_with_its_own_view_and_a_latecomer_catches_up(open_socket):
    with open_socket("student") as ana, open_socket("classmate") as ben:
        assert hear(ana)["view"]["revision"] == hear(ben)["view"]["revision"] == 0
        send(ana, 1, "play:1")
        assert hear(ana)["view"]["steps"][0]["events"][0]["text"] == "You play Laptop."
        assert hear(ana) == {"type": "confirmed", "prompt": 1}
        heard = hear(ben)["view"]
        assert heard["steps"][0]["events"][0]["text"] == "Ana plays Laptop."
        assert "trojan-horse" not in json.dumps(heard)

        send(ana, 1, "play:1")
        assert hear(ana) == {"type": "confirmed", "prompt": 1}
        send(ana, 2, "end-turn")
        assert hear(ana)["view"]["revision"] == 2

    with open_socket("classmate", query="since=1") as ben:
        assert [step["revision"] for step in hear(ben)["view"]["steps"]] == [2]


def test_bad_messages_are_refused_and_the_socket_lives_on(open_socket, seed):
    with open_socket("student", query="since=x", game=seed["bad_messages"]) as ana:
        hear(ana)
        for message in (
            "",
            "[]",
            b"\xff",
            '{"x": ' + "[" * 4000,
            '{"prompt": "1", "move": 2}',
            '{"prompt": 1, "move": "play:3"}',
        ):
            ana.send(message)
            reply = hear(ana)
            assert (reply["type"], reply["status"]) == ("refused", 400)
        assert reply["detail"] == "Your opponent's Anti-Malware blocks this attack."
        ana.send("x" * 5000)
        with pytest.raises(ConnectionClosed):
            hear(ana)


def test_a_move_at_a_retry_that_was_replaced_closes_its_socket(open_socket, server, seed):
    path = f"/api/v1/sessions/{seed['slipped']}/retry/"
    with server.client(headers={"Authorization": f"Token {seed['fourth']['token']}"}) as api:
        first = api.post(path, json={"at": 0}).json()["id"]
        with open_socket("fourth", game=first) as dee:
            hear(dee)
            api.post(path, json={"at": 0})
            send(dee, 1, "end-turn")
            with pytest.raises(ConnectionClosedOK):
                hear(dee)


def test_only_a_seated_player_on_our_own_pages_may_connect(open_socket):
    for who, settings in [
        (None, {}),
        ("outsider", {}),
        ("student", {"origin": "http://elsewhere.example"}),
        ("student", {"origin": None}),
        ("student", {"game": "not-an-id"}),
    ]:
        with pytest.raises(InvalidStatus, match="403"), open_socket(who, **settings):
            pass


def test_of_many_answers_sent_at_once_exactly_one_applies(server, seed):
    moves = ["play:1", "play:2", "play:5", "end-turn"] * 4
    path = f"/api/v1/sessions/{seed['many_answers']}/"
    with (
        server.client(headers={"Authorization": f"Token {seed['student']['token']}"}) as client,
        ThreadPoolExecutor(len(moves)) as pool,
    ):
        replies = pool.map(
            lambda move: client.post(f"{path}moves/", json={"prompt": 1, "move": move}), moves
        )
        outcomes = {(move, reply.status_code) for move, reply in zip(moves, replies, strict=True)}
        assert sorted(status for _move, status in outcomes) == [200, 409, 409, 409]
        assert client.get(path).json()["revision"] == 1


def test_a_whole_class_starts_at_once_and_finishes_at_once(server, seed):
    size = 24
    with (
        server.client(headers={"Authorization": f"Token {seed['other_teacher']['token']}"}) as api,
        ThreadPoolExecutor(size) as pool,
    ):
        room = api.post("/api/v1/classes/", json={"name": "Rush"}).json()
        names = [f"Kid{number:02}" for number in range(size)]
        cards = api.post(f"/api/v1/classes/{room['id']}/students/", json={"names": names}).json()
        path = f"/api/v1{assign_by_api(api, room['id'], options={'round_cap': 1})}"
        together = Barrier(size, timeout=60)

        def play(card):
            with server.client() as device:
                form = {
                    "code": room["code"],
                    "name": card["username"],
                    "password": card["password"],
                }
                device.headers["X-CSRFToken"] = device.get("/sign-in/").cookies["csrftoken"]
                device.headers["X-CSRFToken"] = device.post("/sign-in/", data=form).cookies[
                    "csrftoken"
                ]
                together.wait()
                session = wait_for(lambda: device.post(f"{path}/join/").json()["session"])
                game = f"/api/v1/sessions/{session}/"
                together.wait()
                (prompt,) = wait_for(lambda: device.get(game).json()["prompts"])
                device.post(f"{game}moves/", json={"prompt": prompt["id"], "move": "end-turn"})
                return game

        assert set(Counter(pool.map(play, cards)).values()) == {2}
        stages = [each["stage"] for each in api.get(f"{path}/progress/").json()["results"]]
        assert stages == ["done"] * size


def test_only_a_student_on_our_own_pages_may_listen_to_the_room(open_socket):
    for who, settings in [(None, {}), ("other_teacher", {}), ("student", {"origin": None})]:
        with pytest.raises(InvalidStatus, match="403"), open_socket(who, path="room/", **settings):
            pass


def test_the_server_ends_a_pause_with_nobody_asking(server, seed):
    with server.client(headers={"Authorization": f"Token {seed['student']['token']}"}) as client:
        path = f"/api/v1/sessions/{seed['pause_is_over']}/"
        assert wait_for(lambda: client.get(path).json()["status"] == "active")


def test_commands_reach_the_sockets_and_a_lost_seat_closes_one(open_socket, server, seed):
    cy = seed["outsider"]["id"]
    with (
        server.client(cookies={"sessionid": seed["other_teacher"]["cookie"]}) as teacher,
        open_socket("outsider", path="room/") as room,
    ):
        teacher.headers["X-CSRFToken"] = teacher.get("/classes/").cookies["csrftoken"]
        path = assign_by_api(teacher, teacher.get("/api/v1/classes/").json()["results"][0]["id"])

        def command(name):
            teacher.post(f"/api/v1{path}/board/commands/", json={"command": name})

        assert hear(room) == {"student": cy, "paused_for": 0, "call": None, "news": None}
        for name in ("start-lesson", "make-tables", "start-tables"):
            command(name)
        while "tables" not in (url := hear(room)["call"]["url"]):
            pass
        with open_socket("outsider", game=url.split("/")[2]) as table:
            assert hear(table)["view"]["status"] == "active"
            command("pause")
            assert hear(table)["view"]["status"] == "paused"
            assert any(hear(room)["paused_for"] for _message in range(3))
            teacher.post(f"{path}/live/students/{cy}/take-out/")
            with pytest.raises(ConnectionClosed):
                hear(table)


def test_a_socket_closes_once_its_owner_has_signed_out(open_socket, server, seed):
    """Dee, because no other test here needs her to be signed in."""
    with open_socket("fourth", game=seed["sockets_open"]) as dee:
        hear(dee)
        with server.client(cookies={"sessionid": seed["fourth"]["cookie"]}) as client:
            client.get("/today/")
            client.post("/sign-out/", headers={"X-CSRFToken": client.cookies["csrftoken"]})
        with pytest.raises(ConnectionClosed):
            wait_for(lambda: not dee.recv(timeout=30))  # news of her partner may come first
