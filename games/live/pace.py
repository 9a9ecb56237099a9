import asyncio
from time import monotonic

MESSAGES_A_SECOND = 50
BURST = 200


class Pace:
    """A socket that sends faster than this is read more slowly, and loses nothing."""

    def __init__(self) -> None:
        self._due_at = 0.0

    async def keep(self) -> None:
        now = monotonic()
        self._due_at = max(self._due_at, now - BURST / MESSAGES_A_SECOND) + 1 / MESSAGES_A_SECOND
        if self._due_at > now:
            await asyncio.sleep(self._due_at - now)
