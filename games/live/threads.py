"""Where the event loop's database work is done."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections, connection

ResultT = TypeVar("ResultT")
Arguments = TypeVarTuple("Arguments")

# SQLite has one writer, so more threads would only sleep on its lock.
_executor = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "database")


async def in_database(work: Callable[[*Arguments], ResultT], *arguments: *Arguments) -> ResultT:
    def run() -> ResultT:
        close_old_connections()  # so that a restarted database gets a new one
        return work(*arguments)

    return await asyncio.get_running_loop().run_in_executor(_executor, run)
