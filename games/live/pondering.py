"""Takes owed moves to the thinkers, and commits their answers here, where the sockets hear."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context
from typing import Any

from games.live.threads import in_database
from games.services.thoughts import OwedMove, owed_in, play_owed
from games.signals import game_advanced
from games.thinking.pool import POOL
from games.thinking.puzzle import Puzzle
from games.updates import Update

logger = logging.getLogger(__name__)


@asynccontextmanager
async def pondering() -> AsyncIterator[None]:
    loop = asyncio.get_running_loop()
    under_way: dict[OwedMove, asyncio.Task[None]] = {}

    def notice(update: Update, **kwargs: Any) -> None:
        """Runs on whichever thread committed, whose context must not follow the work."""
        if found := owed_in(update):
            loop.call_soon_threadsafe(begin, *found, context=Context())

    def begin(owed: OwedMove, puzzle: Puzzle) -> None:
        if owed not in under_way:  # a vote, say, announces the same position again
            under_way[owed] = loop.create_task(_ponder(owed, puzzle))
            under_way[owed].add_done_callback(lambda _: under_way.pop(owed))

    async with POOL.open():
        game_advanced.connect(notice)
        try:
            yield
        finally:
            game_advanced.disconnect(notice)
            for task in under_way.values():
                task.cancel()


async def _ponder(owed: OwedMove, puzzle: Puzzle) -> None:
    try:
        await in_database(play_owed, owed, await POOL.solve(puzzle))
    except Exception:
        logger.exception("A bot's move in game %s is left to the timekeeper", owed.session_id)
