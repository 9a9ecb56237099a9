"""What every socket has in common: who may open it, and how it ends."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http.request import split_domain_port, validate_host

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

logger = logging.getLogger(__name__)


class HangUp(Exception):
    """The client has gone, or is no longer signed in or seated."""


@asynccontextmanager
async def closing_socket(send: Send) -> AsyncIterator[None]:
    """If the database fails, the client loses its socket, polls, and opens another."""
    try:
        yield
    except* (HangUp, OSError):
        pass
    except* (OperationalError, InterfaceError) as errors:
        logger.warning("A socket was closed for want of the database: %s", errors.exceptions[0])
    with suppress(OSError, RuntimeError):  # the client may have closed it first
        await send({"type": "websocket.close"})


async def refuse_socket(scope: Scope, receive: Receive, send: Send) -> None:
    async with closing_socket(send):
        await receive()


def is_same_origin(scope: Scope) -> bool:
    """Browsers send cookies with any site's socket, so this is the socket's CSRF check."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    host = headers.get(b"host", "")
    try:
        origin = urlsplit(headers.get(b"origin", "")).netloc
    except ValueError:
        return False
    return origin == host and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
