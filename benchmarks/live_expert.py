"""How long does the expert take at live tables, and does it slow the people's own moves?

Usage: .venv/bin/python -m benchmarks.live_expert

It runs on loopback and stops.
"""

import random
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from uuid import UUID

import httpx

from tests.live.server import Server

GAMES = ("realm", "defender", "protector", "cyberuno")
RUNS = ((4, "skilled"), (4, "expert"), (28, "skilled"), (28, "expert"))
SECONDS = 20
PAUSE_SECONDS = 1
"""About so long passes before each of a person's moves and polls."""


def play(client: httpx.Client, game: str, bot: str) -> tuple[UUID, list[float]]:
    """Move at random. Returns the game, and how long each move took to be confirmed."""
    view = client.post("/api/v1/sessions/", json={"game": game, "bots": [bot]}).json()
    path, waits = f"/api/v1/sessions/{view['id']}/", []
    rng = random.Random()  # noqa: S311 (nothing secret)
    stop_at = perf_counter() + SECONDS
    while perf_counter() < stop_at and not view["outcome"]:
        sleep(PAUSE_SECONDS * rng.uniform(0.5, 1.5))
        view = client.get(path).json()
        if view["seat"] in view["waiting_for"]:
            prompt, sent = view["prompts"][-1], perf_counter()
            answer = {"prompt": prompt["id"], "move": rng.choice(prompt["moves"])["id"]}
            client.post(f"{path}moves/", json=answer)
            waits.append(perf_counter() - sent)
    return UUID(view["id"]), waits


def bots_delays(server: Server, session_id: UUID) -> list[float]:
    """Seconds from the move before to each of the bot's, as the server recorded them."""
    query = "SELECT seat, created_at FROM games_moverecord WHERE session_id = ? ORDER BY revision"
    with closing(sqlite3.connect(server.folder / "counterplay.sqlite3")) as database:
        rows = database.execute(query, [session_id.hex]).fetchall()
    moves = [(seat, datetime.fromisoformat(made_at)) for seat, made_at in rows]
    return [(end - start).total_seconds() for (_, start), (seat, end) in pairwise(moves) if seat]


def measure(server: Server, client: httpx.Client, tables: int, bot: str) -> str:
    with ThreadPoolExecutor(tables) as people:
        played = list(people.map(lambda g: play(client, g, bot), islice(cycle(GAMES), tables)))
    delays = [each for session_id, _ in played for each in bots_delays(server, session_id)]
    waits = [each for _, at_table in played for each in at_table]
    return f"{tables} tables, {bot}: its {summary(delays)}; the people's {summary(waits)}"


def summary(seconds: list[float]) -> str:
    return f"{len(seconds)} moves: median {median(seconds):.3f} s, worst {max(seconds):.3f} s"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder, "data"))
        try:
            server.start("--demo")
            token = server.command("api_token", "student01").stdout.strip()
            with server.client(headers={"Authorization": f"Token {token}"}) as client:
                for tables, bot in RUNS:
                    print(measure(server, client, tables, bot), flush=True)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
