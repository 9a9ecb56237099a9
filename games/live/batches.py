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
