"""Work for all of a process's sockets at once, which is far cheaper than each doing its own."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

ItemT = TypeVar("ItemT")

SIZE = 100
BREATH_SECONDS = 0.01


async def in_batches(items: Iterable[ItemT]) -> AsyncIterator[list[ItemT]]:
    """Moves get in between them."""
    items = list(items)
    for first in range(0, len(items), SIZE):
        yield items[first : first + SIZE]
        await asyncio.sleep(BREATH_SECONDS)


async def take_waiting(queue: asyncio.Queue[ItemT], most: int) -> list[ItemT]:
    """Waits for the first, and for no more."""
    items = [await queue.get()]
    while len(items) < most and not queue.empty():
        items.append(queue.get_nowait())
    return items
