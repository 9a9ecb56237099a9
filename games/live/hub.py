"""Fan committed changes out to the sockets: at once in this process, and by relay to the others."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from games.live import relay
from games.live.batches import in_batches
from games.live.threads import in_database
from games.models import GameSession
from games.updates import Update

TOPIC = "games"


class Inbox:
    """Holds only the newest update, so a stalled client costs no memory: it catches up later."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._is_filled = asyncio.Event()
        self._newest: Update | None = None
        self._is_stale = False
        self.version: int | None = None
        """Of the game as the client has it."""

    async def take(self) -> Update | None:
        """None means that the game has changed elsewhere, and must be read again."""
        await self._is_filled.wait()
        self._is_filled.clear()
        newest = None if self._is_stale else self._newest
        self._newest, self._is_stale = None, False
        return newest

    def offer(self, update: Update) -> None:
        """Safe to call from any thread."""
        self._loop.call_soon_threadsafe(self._keep_newest, update)

    def outdate(self) -> None:
        self._is_stale = True
        self._is_filled.set()

    def _keep_newest(self, update: Update) -> None:
        if self._newest is None or self._newest.session.version < update.session.version:
            self._newest = update
        self._is_filled.set()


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
    relay.send(TOPIC, [update.session.pk])


def outdate(session_ids: Sequence[UUID]) -> None:
    for session_id in session_ids:
        for inbox in _inboxes.get(session_id, ()):
            inbox.outdate()


async def find_the_outdated() -> None:
    """For changes that no relay brought: Redis was down, or there is none, or a game is deleted."""
    async for batch in in_batches(_inboxes):
        versions = await in_database(_read_versions, batch)
        for session_id in batch:
            saved = versions.get(session_id)
            for inbox in _inboxes.get(session_id, ()):
                if inbox.version is not None and (saved is None or saved > inbox.version):
                    inbox.outdate()


def _read_versions(session_ids: Sequence[UUID]) -> dict[UUID, int]:
    games = GameSession.objects.filter(pk__in=session_ids).order_by()
    return dict(games.values_list("pk", "version"))
