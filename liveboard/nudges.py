"""Keeps track of the room sockets whose orders must be read again."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from uuid import UUID

from django.db import transaction

from games.live import relay
from games.live.batches import take_waiting

TOPIC = "students"


@dataclass(eq=False)
class Line:
    """One open page. It holds only the newest orders, so a stalled one costs no memory."""

    student_id: UUID
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    is_due: bool = False
    orders: object = None
    has_orders: asyncio.Event = field(default_factory=asyncio.Event)
    ordered_at: float = 0

    def nudge(self) -> None:
        if not self.is_due:
            self.is_due = True
            _due.put_nowait(self)


_lines: dict[UUID, frozenset[Line]] = {}  # replaced whole, as threads read them
_due: asyncio.Queue[Line] = asyncio.Queue()


@contextmanager
def listen(student_id: UUID) -> Iterator[Line]:
    line = Line(student_id)
    _lines[student_id] = _lines.get(student_id, frozenset()) | {line}
    line.nudge()
    try:
        yield line
    finally:
        _lines[student_id] -= {line}
        if not _lines[student_id]:
            del _lines[student_id]


def open_lines() -> list[Line]:
    return [line for lines in _lines.values() for line in lines]


async def take_due(most: int) -> list[Line]:
    lines = await take_waiting(_due, most)
    for line in lines:
        line.is_due = False
    return lines


def send(student_ids: Iterable[UUID]) -> None:
    student_ids = list(student_ids)
    transaction.on_commit(partial(wake, student_ids))
    transaction.on_commit(partial(relay.send, TOPIC, student_ids))


def wake(student_ids: Sequence[UUID]) -> None:
    """Those of this process. It is safe to call from any thread."""
    for student_id in student_ids:
        for line in _lines.get(student_id, ()):
            line.loop.call_soon_threadsafe(line.nudge)
