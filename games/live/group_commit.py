"""Moves that are waiting for SQLite share a transaction, so a backlog clears faster than it came.

On PostgreSQL each has its own, since two groups could lock the same games in opposite orders.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.db import connection, transaction

from games.live.batches import take_waiting
from games.live.threads import in_database

ResultT = TypeVar("ResultT")
Change = Callable[[], Any]

MOST_AT_ONCE = 16
IS_SHARED = connection.vendor == "sqlite"

_waiting: asyncio.Queue[tuple[Change, asyncio.Future[Any]]] = asyncio.Queue()


async def committed(change: Callable[[], ResultT]) -> ResultT:
    """The change must be atomic, and safe to make again."""
    if not IS_SHARED:
        return await in_database(change)
    outcome: asyncio.Future[ResultT] = asyncio.get_running_loop().create_future()
    _waiting.put_nowait((change, outcome))
    return await outcome


async def commit_the_waiting() -> None:
    while True:
        group = await take_waiting(_waiting, MOST_AT_ONCE)
        try:
            results = await in_database(make_together, [change for change, _outcome in group])
        except Exception as error:  # noqa: BLE001 (raised again in each socket)
            results = [error] * len(group)
        for (_change, outcome), result in zip(group, results, strict=True):
            if not outcome.done():  # its socket may have closed
                is_error = isinstance(result, Exception)
                (outcome.set_exception if is_error else outcome.set_result)(result)


def make_together(changes: Sequence[Change]) -> list[Any]:
    """Each one's result, or its exception. If any fails, all are undone and made one by one."""
    try:
        if len(changes) == 1:
            return [changes[0]()]
        with transaction.atomic():
            return [change() for change in changes]
    except Exception as error:  # noqa: BLE001 (raised again in its socket)
        return [error] if len(changes) == 1 else [make_together([each])[0] for each in changes]
