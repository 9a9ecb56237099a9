"""Signed-in students play real games, while analytics run and a teacher watches the live board.

It starts a server of its own on loopback, and stops by itself. Under `scripts/with-services`, that
server uses PostgreSQL and Redis. Flags that are not listed here go to `serve`.
"""

import argparse
import asyncio
import gc
import resource
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter
from typing import Any

import psutil

from benchmarks.load.lines import Browser, PolledLine, SocketLine
from benchmarks.load.tables import OutOfGames, Table
from tests.live.fixtures import seed_with
from tests.live.server import Server

BOARD_SECONDS = 2
SETTLING_SECONDS = 5
GRACE_SECONDS = 30
MEGABYTE = 1_000_000


async def play(table: Table, flags: argparse.Namespace, end: float, waits: list[float]) -> None:
    due = perf_counter() + table.rng.uniform(0, flags.gap)
    with suppress(OutOfGames):
        while max(due, perf_counter()) < end:
            await asyncio.sleep(due - perf_counter())
            waits.append(await table.move())
            if flags.checks:
                await table.answer_a_check()
            due += flags.gap


async def watch(teacher: Browser, board: str, waits: list[float]) -> None:
    await asyncio.sleep(Random(board).uniform(0, BOARD_SECONDS))  # noqa: S311 (nothing secret)
    while True:
        asked_at = perf_counter()
        await teacher.request(board)
        waits.append(perf_counter() - asked_at)
        await asyncio.sleep(BOARD_SECONDS)


async def run(server: Server, seed: dict[str, Any], flags: argparse.Namespace) -> None:
    line = PolledLine if flags.polling else SocketLine
    tables, waits, boards = [], [], []
    chores: list[asyncio.Task[None]] = [
        asyncio.create_task(watch(Browser(server.port, seed["teacher"]), board, boards))
        for board in seed["boards"][: flags.boards]
    ]
    for each in seed["tables"]:
        browsers = [Browser(server.port, cookie) for cookie in each["cookies"]]
        chores += [asyncio.create_task(line.attend(browser)) for browser in browsers]
        tables.append(Table(browsers, each["games"], line))
    arrivals = asyncio.Semaphore(100 if flags.polling else 10)

    async def arrive(table: Table) -> None:
        async with arrivals:
            await table.sit_down()

    await asyncio.gather(*map(arrive, tables))
    await asyncio.sleep(SETTLING_SECONDS)
    gc.freeze()
    boards.clear()

    used_before, started = cpu_seconds(server), perf_counter()
    playing = [asyncio.create_task(play(t, flags, started + flags.seconds, waits)) for t in tables]
    done, stuck = await asyncio.wait(playing, timeout=flags.seconds + GRACE_SECONDS)
    took = perf_counter() - started
    for task in (*done, *(chore for chore in chores if chore.done())):
        task.result()

    print(f"{len(waits):,} moves, {len(waits) / took:.0f} a second; {len(stuck)} tables stuck")
    print(f"The opponent saw a move after: {spread(waits)}")
    print(f"The live board took: {spread(boards)}")
    print(f"Requests turned away: {sum(b.turned_away for t in tables for b in t.browsers)}")
    used = cpu_seconds(server) - used_before
    print("Cores:", ", ".join(f"{name} {seconds / took:.2f}" for name, seconds in used.items()))
    memory = [process.memory_full_info() for process in processes_of(server)]
    pss, rss = (sum(getattr(each, kind) for each in memory) / MEGABYTE for kind in ("pss", "rss"))
    print(f"Memory: {pss:.0f} MB, or {rss:.0f} MB if shared pages count for every process")
    for table in tables:
        await table.leave()


def processes_of(server: Server) -> list[psutil.Process]:
    return [psutil.Process(server.process.pid), *server.children()]


def cpu_seconds(server: Server) -> Counter[str]:
    used = Counter({"the generator": sum(psutil.Process().cpu_times()[:2])})
    for process in processes_of(server):
        used["background" if process.nice() else "web"] += sum(process.cpu_times()[:2])
    return used


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100, method="inclusive")
    return ", ".join(f"p{rank} {1000 * cuts[rank - 1]:.0f} ms" for rank in (50, 95, 99))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument(
        "--gap", type=float, default=3, help="between a table's moves; 0 is flat out"
    )
    parser.add_argument("--boards", type=int, default=1, help="how many teachers are watching")
    parser.add_argument("--polling", action="store_true", help="as if WebSockets were blocked")
    parser.add_argument("--checks", action="store_true", help="answer quick checks too")
    flags, serve_flags = parser.parse_known_args()
    _soft, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        games_each = 1 if flags.gap else 5
        seed = seed_with("benchmarks.load.school", Path(folder), flags.students, games_each)
        server = seed["installation"].start(*serve_flags)
        try:
            asyncio.run(run(server, seed, flags))
            behind = server.evaluate("benchmarks.load.school.seconds_behind")
            size = server.evaluate("benchmarks.load.school.bytes_a_move")
            print(f"Reports were {behind} s behind, and a move stores {size:,} bytes")
        finally:
            server.stop()
            print(server.output.partition("Ctrl-C to stop.\n")[2], end="")


if __name__ == "__main__":
    main()
