"""A few thinkers at low priority, each started when it is first needed.

`ProcessPoolExecutor` will not do: its children import the main module, and so Django, they outlive
a parent that is killed, and one that dies or hangs cannot be replaced alone.
"""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from time import time
from typing import cast

from games.engine import Move
from games.thinking.puzzle import Puzzle

MOST_THINKERS = 4
NICENESS = 10
GRACE_SECONDS = 0.15
"""For the answer to come back, once the thinking should have stopped."""
STUCK_SECONDS = 10

logger = logging.getLogger(__name__)


class Pool:
    """It belongs to one event loop, but any thread may read `has_room`."""

    def __init__(self) -> None:
        self._size = 0
        self._idle: list[Process] = []
        self._work: set[asyncio.Task[Move | None]] = set()

    @property
    def has_room(self) -> bool:
        """Never while it is closed. Nothing queues, since a queue would only make moves late."""
        return len(self._work) < self._size

    @asynccontextmanager
    async def open(self, size: int | None = None) -> AsyncIterator[None]:
        self._size = size or min(os.cpu_count() or 1, MOST_THINKERS)
        try:
            yield
        finally:
            self._size = 0
            for task in self._work:
                task.cancel()
            await asyncio.gather(*self._work, return_exceptions=True)
            while self._idle:
                await _stop(self._idle.pop())

    async def solve(self, puzzle: Puzzle) -> Move | None:
        """None if every thinker is busy, or if this one is late or breaks."""
        if not self.has_room or puzzle.is_out_of_time():
            return None
        task = asyncio.create_task(self._consult(puzzle))
        self._work.add(task)
        task.add_done_callback(self._work.discard)
        # A late thinker is left to finish: it may only be starting up, or starved of CPU.
        await asyncio.wait([task], timeout=puzzle.stop_at + GRACE_SECONDS - time())
        return task.result() if task.done() else None

    async def _consult(self, puzzle: Puzzle) -> Move | None:
        thinker = None
        try:
            async with asyncio.timeout(STUCK_SECONDS):
                self._idle = [each for each in self._idle if each.returncode is None]
                thinker = self._idle.pop() if self._idle else await _start()
                move = await _ask(thinker, puzzle)
        except (OSError, EOFError) as error:  # a timeout is an OSError
            logger.warning("A thinker failed (%r); the next move will start another.", error)
            return None
        else:
            self._idle.append(thinker)
            thinker = None
            return move
        finally:
            if thinker:
                await _stop(thinker)


async def _start() -> Process:
    thinker = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "games.thinking.thinker"),
        cwd=Path(__file__).parents[2],  # `-m` imports from here
        stdin=PIPE,
        stdout=PIPE,
        start_new_session=True,  # Ctrl-C reaches only us
    )
    os.setpriority(os.PRIO_PROCESS, thinker.pid, os.nice(0) + NICENESS)
    return thinker


async def _ask(thinker: Process, puzzle: Puzzle) -> Move:
    cast("asyncio.StreamWriter", thinker.stdin).write(pickle.dumps(puzzle))
    place = await cast("asyncio.StreamReader", thinker.stdout).readuntil()
    return puzzle.moves[int(place)]


async def _stop(thinker: Process) -> None:
    with suppress(ProcessLookupError):
        thinker.kill()
    await thinker.wait()


POOL = Pool()
"""Only the web process opens it."""
