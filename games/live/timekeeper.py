"""What a web process does by the clock. It is here so that the sockets hear of it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from time import time

from django.core.cache import cache

from games import presence
from games.live import glances, group_commit, hub, relay, sign_ins
from games.live.handshake import Receive, Scope, Send
from games.live.pondering import pondering
from games.live.threads import in_database
from games.services.timing import keep_time

logger = logging.getLogger(__name__)

Chore = tuple[float, Callable[[], Awaitable[None]]]
"""The seconds to rest between runs, and what to run."""


async def _keep_time() -> None:
    """One process a second is enough. It does no harm if more try."""
    if cache.add(f"timekeeper:{int(time())}", True, timeout=2):
        await in_database(keep_time)


GAME_CHORES: Sequence[Chore] = [
    (0, group_commit.commit_the_waiting),
    (1, _keep_time),
    (1, relay.listen),
    (2, hub.find_the_outdated),
    (glances.GLANCE_SECONDS, glances.glance),
    (5, sign_ins.find_the_ended),
]


async def lifespan(chores: Sequence[Chore], scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    presence.note_start()
    async with pondering():
        tasks = [asyncio.create_task(_every(*chore)) for chore in chores]
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for task in tasks:
            task.cancel()
    await send({"type": "lifespan.shutdown.complete"})


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            logger.exception("%s failed, and will be tried again", chore.__name__)
        await asyncio.sleep(seconds)
