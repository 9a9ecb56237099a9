"""Stands before the few threads that answer HTTP, so that no client can hold one up.

A request gets a thread only once all of it has come, and gives it back before the answer is sent.
One that has waited too long for a thread is told to try again.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO

from django.utils.translation import gettext as _

from games.live.handshake import Message, Receive, Scope, Send
from rosters.reading.limits import MAX_FILE_BYTES, MEGABYTE

Application = Callable[[Scope, Receive, Send], Awaitable[None]]

MAX_UPLOAD_BYTES = MAX_FILE_BYTES + MEGABYTE
CHUNK_BYTES = 64 * 1024
SILENCE_SECONDS = 30
POLL_PATIENCE_SECONDS = 2
"""A poll gives way first, since its page will ask again by itself."""
PATIENCE_SECONDS = 6
"""Less than a table waits before it sends a move again."""


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, detail: str) -> None:
        self.status, self.detail = status, detail


class Gate:
    def __init__(self, application: Application, threads: int) -> None:
        self.application, self.threads = application, asyncio.Semaphore(threads)
        self.threads_for_scripts = asyncio.Semaphore(threads // 2)
        """So that polls cannot crowd out pages, sign-ins or the sockets' share of the CPU."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            with SpooledTemporaryFile(CHUNK_BYTES) as body:
                if not await _read_into(body, receive):
                    return
                answer = await self._answer(scope, body)
        except Refusal as refusal:
            answer = _refuse(scope, refusal)
        for message in answer:
            await send(message)

    async def _answer(self, scope: Scope, body: IO[bytes]) -> list[Message]:
        answer: list[Message] = []
        size = body.tell()
        body.seek(0)

        async def replay() -> Message:
            chunk = body.read(CHUNK_BYTES)
            return {"type": "http.request", "body": chunk, "more_body": body.tell() < size}

        async def keep(message: Message) -> None:
            answer.append(message)

        async with AsyncExitStack() as held:
            await self._wait_for_a_thread(scope, held)
            await self.application(scope, replay, keep)
        return answer

    async def _wait_for_a_thread(self, scope: Scope, held: AsyncExitStack) -> None:
        is_scripted = scope["path"].startswith("/api/") or b"hx-request" in dict(scope["headers"])
        is_poll = is_scripted and scope["method"] == "GET"
        try:
            async with asyncio.timeout(POLL_PATIENCE_SECONDS if is_poll else PATIENCE_SECONDS):
                if is_scripted:
                    await held.enter_async_context(self.threads_for_scripts)
                await held.enter_async_context(self.threads)
        except TimeoutError:
            raise _busy() from None


async def _read_into(body: IO[bytes], receive: Receive) -> bool:
    """Returns whether the client is still there."""
    while True:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await receive()
            body.write(message.get("body", b""))
        except TimeoutError:
            raise Refusal(HTTPStatus.REQUEST_TIMEOUT, _("That did not all arrive.")) from None
        except OSError:  # the disk is full
            raise _busy() from None
        if body.tell() > MAX_UPLOAD_BYTES:
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _("That is too large to send."))
        if not message.get("more_body"):
            return bool(message["type"] == "http.request")


def _busy() -> Refusal:
    detail = _("Counterplay is very busy. Your games are saved. Try again in a moment.")
    return Refusal(HTTPStatus.SERVICE_UNAVAILABLE, detail)


def _refuse(scope: Scope, refusal: Refusal) -> list[Message]:
    kind, text = b"text/plain; charset=utf-8", refusal.detail
    if scope["path"].startswith("/api/"):
        kind, text = b"application/json", json.dumps({"detail": refusal.detail})
    body = text.encode()
    headers = [(b"content-type", kind), (b"content-length", b"%d" % len(body))]
    is_busy = refusal.status == HTTPStatus.SERVICE_UNAVAILABLE
    headers.append((b"retry-after", b"2") if is_busy else (b"connection", b"close"))
    return [
        {"type": "http.response.start", "status": int(refusal.status), "headers": headers},
        {"type": "http.response.body", "body": body},
    ]
