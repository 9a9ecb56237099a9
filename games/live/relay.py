"""Tells the other web processes what to read again, through Redis if there is one.

Only ids travel, and the database stays the truth. A lost message costs time and nothing else.
"""

import asyncio
from collections.abc import Callable, Sequence
from functools import cache
from urllib.parse import urlsplit
from uuid import UUID, uuid4

import msgspec
import redis.asyncio
from django.conf import settings

from games.live.redis_link import LINK, REST_SECONDS, TIMEOUT_SECONDS

QUIET_SECONDS = 5

LISTENERS: dict[str, Callable[[Sequence[UUID]], None]] = {}
"""By topic. Each is called on the event loop."""

_THIS_PROCESS = uuid4()


class _Message(msgspec.Struct):
    sender: UUID
    topic: str
    ids: Sequence[UUID]


def send(topic: str, ids: Sequence[UUID]) -> None:
    if settings.REDIS_URL and LINK.is_up:
        with LINK.attempt():
            _client().publish(_channel(), msgspec.json.encode(_Message(_THIS_PROCESS, topic, ids)))


async def listen() -> None:
    while settings.REDIS_URL:
        with LINK.attempt():
            await _take_messages()
        await asyncio.sleep(REST_SECONDS / 2)


async def _take_messages() -> None:
    client = redis.asyncio.Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=TIMEOUT_SECONDS, socket_keepalive=True
    )
    async with client, client.pubsub(ignore_subscribe_messages=True) as subscription:
        await subscription.subscribe(_channel())
        while True:
            if heard := await subscription.get_message(timeout=QUIET_SECONDS):
                message = msgspec.json.decode(heard["data"], type=_Message)
                if message.sender != _THIS_PROCESS and message.topic in LISTENERS:
                    LISTENERS[message.topic](message.ids)


@cache
def _client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=TIMEOUT_SECONDS, socket_timeout=TIMEOUT_SECONDS
    )


def _channel() -> str:
    """Channels are common to all of a server's databases, so the name says which is ours."""
    return f"counterplay{urlsplit(settings.REDIS_URL).path}"
