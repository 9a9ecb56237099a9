"""Fan committed moves out to the sockets of this process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from games.updates import Update


class Inbox:
    """Holds only the newest update, so a stalled client costs no memory: it catches up later."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._newest: asyncio.Queue[Update] = asyncio.Queue(maxsize=1)

    async def take(self) -> Update:
        return await self._newest.get()

    def offer(self, update: Update) -> None:
        """Safe to call from any thread."""
        self._loop.call_soon_threadsafe(self._keep_newest, update)

    def _keep_newest(self, update: Update) -> None:
        if self._newest.full():
            update = max(update, self._newest.get_nowait(), key=lambda each: each.session.revision)
        self._newest.put_nowait(update)


_inboxes: dict[UUID, frozenset[Inbox]] = {}  # replaced whole, as other threads read them


@contextmanager
def subscribe(session_id: UUID) -> Iterator[Inbox]:
    inbox = Inbox()
    _inboxes[session_id] = _inboxes.get(session_id, frozenset()) | {inbox}
    try:
        yield inbox
    finally:
        _inboxes[session_id] -= {inbox}
        if not _inboxes[session_id]:
            del _inboxes[session_id]


def publish(update: Update, **kwargs: Any) -> None:
    for inbox in _inboxes.get(update.session.pk, ()):
        inbox.offer(update)
