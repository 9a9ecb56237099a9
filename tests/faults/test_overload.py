"""Clients that stall, flood or crowd."""

import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import psutil
import pytest
from websockets.frames import Frame, Opcode

from counterplay.asgi import HTTP_THREADS
from tests.faults.devices import hear, open_socket, owed_move
from tests.live.waiting import wait_for

pytestmark = pytest.mark.sweep

MEGABYTE = 1_000_000


def test_a_client_that_sends_and_never_reads_is_held_back_and_grows_no_memory(embedded):
    server, table = embedded.start(), embedded.tables[0]
    web, path = psutil.Process(server.process.pid), f"/ws/sessions/{table['game']}/"
    handshake = (
        f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n"
        f"Cookie: sessionid={table['cookies'][0]}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    nonsense = Frame(Opcode.TEXT, b"x" * 100).serialize(mask=True) * 1000
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as stalled:
        stalled.sendall(handshake.encode())
        assert b"101 Switching" in stalled.recv(200)
        before, sent = web.memory_info().rss, 0
        stalled.settimeout(2)
        with suppress(OSError):
            while sent < 200 * MEGABYTE:
                sent += stalled.send(nonsense[sent % len(nonsense) :])
        assert sent < 50 * MEGABYTE
        assert web.memory_info().rss - before < 20 * MEGABYTE

        with open_socket(server.port, table["cookies"][1], path.removeprefix("/ws/")) as other:
            assert hear(other, "view")["view"]["status"] == "active"


def test_uploads_that_never_finish_hold_up_nobody_else(embedded):
    server = embedded.start()
    head = b"POST /sign-in/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: csrftoken=%s\r\n" % (b"a" * 32)
    form = b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\ncode="
    with ExitStack() as stack, server.client() as client:
        for _ in range(2 * HTTP_THREADS):
            line = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            line.sendall(head + form)
        assert [client.get("/sign-in/").status_code for _ in range(3)] == [200] * 3
        assert client.post("/sign-in/", content=bytes(65 * MEGABYTE)).status_code == 413


def test_when_the_api_is_swamped_polls_are_asked_to_try_again_and_pages_still_open(embedded):
    server, table = embedded.start(), embedded.tables[0]
    path, csrf = f"/api/v1/sessions/{table['game']}/", "a" * 32

    def client_of(cookie):
        cookies = {"sessionid": cookie, "csrftoken": csrf}
        return server.client(cookies=cookies, headers={"X-CSRFToken": csrf})

    with ExitStack() as stack:
        clients = [stack.enter_context(client_of(cookie)) for cookie in table["cookies"]]
        client = next(each for each in clients if owed_move(each.get(path).json()))
        move = owed_move(client.get(path).json())
        database = stack.enter_context(
            closing(sqlite3.connect(server.folder / "counterplay.sqlite3"))
        )
        database.execute("BEGIN IMMEDIATE")  # every move now waits for the lock
        senders = stack.enter_context(ThreadPoolExecutor(HTTP_THREADS))
        waiting = [
            senders.submit(client.post, f"{path}moves/", json=move) for _ in range(HTTP_THREADS)
        ]

        refused = wait_for(lambda: (answer := client.get(path)).status_code == 503 and answer)
        assert client.get("/today/").status_code == 200
        database.rollback()
        assert refused.headers["Retry-After"] == "2"
        assert "Try again in a moment" in json.loads(refused.text)["detail"]
        assert {each.result().status_code for each in waiting} == {200}
        assert client.get(path).json()["revision"] == 1
