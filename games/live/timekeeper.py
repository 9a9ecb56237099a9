"""Runs in the web process, so that its sockets hear of what it does."""

import asyncio
import logging

from channels.db import database_sync_to_async

from games.live.handshake import Receive, Scope, Send
from games.live.pondering import pondering
from games.services.timing import keep_time

TICK_SECONDS = 1

logger = logging.getLogger(__name__)


async def lifespan(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    async with pondering():
        ticking = asyncio.create_task(_tick())
        await send({"type": "lifespan.startup.complete"})
        await receive()
        ticking.cancel()
    await send({"type": "lifespan.shutdown.complete"})


async def _tick() -> None:
    while True:
        await asyncio.sleep(TICK_SECONDS)
        try:
            await database_sync_to_async(keep_time)()
        except Exception:
            logger.exception("The timekeeper failed, and will try again")
