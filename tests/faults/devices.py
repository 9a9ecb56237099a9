"""Clients that do as a table does: they open their socket again, and resend until they are told."""

import json
from contextlib import contextmanager, suppress
from random import Random
from threading import Event, Thread

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.live.waiting import wait_for

THINKING_SECONDS = 0.15


def open_socket(port, cookie, path, **settings):
    return connect(
        f"ws://127.0.0.1:{port}/ws/{path}",
        origin=f"http://127.0.0.1:{port}",
        additional_headers={"Cookie": f"sessionid={cookie}"},
        proxy=None,
        **settings,
    )


def hear(socket, kind, seconds=10):
    while (message := json.loads(socket.recv(timeout=seconds)))["type"] not in kind.split():
        pass
    return message


def owed_move(view):
    """Any move, so that there is evidence of both kinds, but the same one in every run."""
    for prompt in view["prompts"]:
        if not prompt["optional"]:
            move = Random(prompt["id"]).choice(prompt["moves"])
            return {"prompt": prompt["id"], "move": move["id"]}
    return None


class Device(Thread):
    def __init__(self, port, game, cookie):
        super().__init__()
        self.port, self.game, self.cookie = port, game, cookie
        self.confirmed, self.refusals, self.unanswered = [], [], None
        self.view, self.stopping = None, Event()

    @property
    def is_done(self):
        return self.view is not None and self.view["status"] == "finished"

    def run(self):
        while not self.stopping.wait(0.1):
            with (
                suppress(OSError, WebSocketException),
                open_socket(self.port, self.cookie, f"sessions/{self.game}/") as socket,
            ):
                self.play(socket)

    def play(self, socket):
        self.view = hear(socket, "view")["view"]
        while self.unanswered or not self.stopping.is_set():
            if not self.unanswered and (move := owed_move(self.view)):
                self.stopping.wait(THINKING_SECONDS)
                self.unanswered = move
            if self.unanswered:
                socket.send(json.dumps(self.unanswered))
                while self.unanswered:
                    self.take(json.loads(socket.recv(timeout=10)))
            else:
                with suppress(TimeoutError):
                    self.take(json.loads(socket.recv(timeout=0.2)))

    def take(self, message):
        if message["type"] == "view":
            self.view = message["view"]
        elif message["type"] == "confirmed":
            self.confirmed.append([self.unanswered["prompt"], self.unanswered["move"]])
            self.unanswered = None
        elif message["type"] == "refused":
            self.refusals.append(message)
            self.unanswered = None


class Room:
    """Every table in play. With two ports, each pair is split between them."""

    def __init__(self, tables, ports):
        self.devices = [
            Device(ports[seat % len(ports)], table["game"], cookie)
            for table in tables
            for seat, cookie in enumerate(table["cookies"])
        ]

    def moves_confirmed(self):
        by_game = {}
        for device in self.devices:
            by_game.setdefault(device.game, []).extend(device.confirmed)
        return by_game

    def plays_on(self, moves=6):
        """Both players at every table make some more moves, unless their game ends first."""
        before = {device: len(device.confirmed) for device in self.devices}

        def has_played(pair):
            made = [len(each.confirmed) - before[each] for each in pair]
            return (min(made) > 0 and sum(made) >= moves) or all(each.is_done for each in pair)

        pairs = list(zip(self.devices[::2], self.devices[1::2], strict=True))
        wait_for(lambda: all(map(has_played, pairs)), seconds=60)
        assert not all(device.is_done for device in self.devices)

    @contextmanager
    def playing(self):
        for device in self.devices:
            device.start()
        try:
            self.plays_on(moves=15)
            yield self
            self.plays_on(moves=15)
        finally:
            for device in self.devices:
                device.stopping.set()
            for device in self.devices:
                device.join()
