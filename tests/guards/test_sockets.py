import json
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from counterplay.asgi import sockets
from games.live.sign_ins import MOST_SOCKETS_EACH
from tests.faults.devices import hear, open_socket
from tests.roles import ANYONE, SOCKET_MESSAGES, SOCKETS


@pytest.fixture
def connect(server, seed):
    def connect_as(role, route="sessions/<uuid:session_id>/", game="game"):
        path = route.removeprefix("ws/").replace("<uuid:session_id>", seed[game])
        return open_socket(server.port, seed.get(role, {"cookie": "none"})["cookie"], path)

    return connect_as


def test_exactly_these_roles_may_open_each_socket(connect):
    def may_open(role, route):
        try:
            with connect(role, route) as socket:
                return bool(socket.recv(timeout=10))
        except InvalidStatus:
            return False

    routes = {str(each.pattern) for each in sockets.routes} - {""}
    assert {
        route: {role for role in ANYONE if may_open(role, route)} for route in routes
    } == SOCKETS


def test_exactly_these_roles_may_send_each_message(connect):
    def is_taken(role, route, message):
        with connect(role, route) as socket:
            socket.send(json.dumps(message))
            try:
                while (kind := json.loads(socket.recv(timeout=10)).get("type")) in {"view", None}:
                    pass
            except ConnectionClosed:
                return False
            return kind == "confirmed"

    for route, (message, roles) in SOCKET_MESSAGES.items():
        assert {role for role in SOCKETS[route] if is_taken(role, route, message)} == roles
    assert SOCKET_MESSAGES.keys() == SOCKETS.keys()


def test_malformed_messages_get_only_clear_refusals(connect):
    scalars = (
        st.none()
        | st.booleans()
        | st.integers()
        | st.floats()
        | st.text(st.characters(), max_size=120)
    )
    values = st.recursive(
        scalars,
        lambda inner: (
            st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
        ),
        max_leaves=3,
    )
    ids = st.sampled_from(
        ["play:", "play:99", "play:1:1", "play:-1", ":", "\0", "play:٣", "\ud800"]
    )
    near_misses = st.fixed_dictionaries(
        {"prompt": st.integers(-1, 3) | values, "move": ids | values}
    )
    messages = (
        st.binary(max_size=99) | st.text(max_size=99) | (values | near_misses).map(json.dumps)
    )

    with connect("student", game="bad_messages") as ana:

        @settings(max_examples=300, derandomize=True, database=None, deadline=None)
        @given(messages.filter(lambda each: len(each) < 1000))
        def send(message):
            ana.send(message)
            reply = hear(ana, "confirmed refused")
            assert (reply["type"], reply["status"]) == ("refused", 400)
            assert reply["detail"].endswith(".")

        send()
    with connect("student", game="bad_messages") as ana:
        assert hear(ana, "view")["view"]["revision"] == 0


def test_one_account_cannot_open_sockets_without_end(connect):
    with ExitStack() as stack, pytest.raises(InvalidStatus, match="403"):  # noqa: PT012
        for _ in range(MOST_SOCKETS_EACH + 1):
            stack.enter_context(connect("outsider", "room/")).recv(timeout=10)


def test_an_erased_students_sockets_close_and_their_opponent_plays_on(connect, server, seed):
    token = {"Authorization": f"Token {seed['administrator']['token']}"}
    with (
        connect("fourth", game="sockets_open") as table,
        connect("fourth", "room/") as room,
        server.client(headers=token) as administrator,
    ):
        hear(table, "view")
        administrator.delete(f"/api/v1/students/{seed['fourth']['id']}/record/").raise_for_status()
        for socket in (table, room):
            with pytest.raises(ConnectionClosed):
                hear(socket, "nothing") if socket is table else [socket.recv(10) for _ in range(3)]
