"""How a simulated browser talks to the server: by WebSocket, or by polling as the table does."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import random

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

TABLE_POLL_SECONDS = 1
ROOM_POLL_SECONDS = 2
CSRF_TOKEN = "a" * 32


class Move(msgspec.Struct):
    id: str
    piece: int | None = None


class Prompt(msgspec.Struct):
    id: int
    optional: bool
    moves: list[Move]


class View(msgspec.Struct):
    revision: int
    status: str
    prompts: list[Prompt]


class Message(msgspec.Struct):
    type: str
    view: View | None = None


class Browser:
    """One person's device. Its HTTP is as plain as can be, to leave the cores to the server."""

    def __init__(self, port: int, cookie: str) -> None:
        self.port, self.cookie = port, f"sessionid={cookie}; csrftoken={CSRF_TOKEN}"
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self.turned_away = 0

    async def open_socket(self, path: str) -> ClientConnection:
        return await connect(
            f"ws://127.0.0.1:{self.port}{path}",
            origin=f"http://127.0.0.1:{self.port}",
            additional_headers={"Cookie": self.cookie},
            open_timeout=120,  # the whole school arrives at once
            ping_interval=None,
            proxy=None,
        )

    async def request(self, path: str, body: object = None) -> bytes | None:
        """A POST if there is a body. None if the server is too busy."""
        content = b"" if body is None else msgspec.json.encode(body)
        head = (
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Cookie: {self.cookie}\r\nX-CSRFToken: {CSRF_TOKEN}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        status, answer = await self._exchange(head.encode() + content)
        if status == 503:
            self.turned_away += 1
            return None
        if status >= 400:
            raise RuntimeError(f"{path} answered {status}")
        return answer

    async def _exchange(self, request: bytes) -> tuple[int, bytes]:
        while self._idle:
            with suppress(OSError, asyncio.IncompleteReadError):  # it may have been closed
                return await self._exchange_on(self._idle.pop(), request)
        return await self._exchange_on(
            await asyncio.open_connection("127.0.0.1", self.port), request
        )

    async def _exchange_on(
        self, line: tuple[asyncio.StreamReader, asyncio.StreamWriter], request: bytes
    ) -> tuple[int, bytes]:
        reader, writer = line
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = head.partition(b"content-length: ")[2].partition(b"\r")[0]
        answer = await reader.readexactly(int(length or 0))
        self._idle.append(line)
        return int(head.split()[1]), answer


class SocketLine:
    def __init__(self, browser: Browser, game: str, show: Callable[[View], None]) -> None:
        self.browser, self.game, self.show = browser, game, show

    async def open(self) -> None:
        self.socket = await self.browser.open_socket(f"/ws/sessions/{self.game}/")
        self._take(await self.socket.recv(decode=False))
        self.listening = asyncio.create_task(self._listen())

    async def send(self, prompt: int, move: str) -> None:
        await self.socket.send(msgspec.json.encode({"prompt": prompt, "move": move}), text=True)

    async def close(self) -> None:
        await self.socket.close()

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                self._take(await self.socket.recv(decode=False))

    def _take(self, text: bytes) -> None:
        if view := msgspec.json.decode(text, type=Message).view:
            self.show(view)

    @staticmethod
    async def attend(browser: Browser) -> None:
        async for _orders in await browser.open_socket("/ws/room/"):
            pass


class PolledLine:
    def __init__(self, browser: Browser, game: str, show: Callable[[View], None]) -> None:
        self.browser, self.path, self.show = browser, f"/api/v1/sessions/{game}/", show
        self.since = ""

    async def open(self) -> None:
        while not await self._ask(""):  # noqa: ASYNC110 (it polls)
            await asyncio.sleep(TABLE_POLL_SECONDS)
        self.polling = asyncio.create_task(self._poll())

    async def send(self, prompt: int, move: str) -> None:
        while not await self._ask("moves/", {"prompt": prompt, "move": move}):  # noqa: ASYNC110
            await asyncio.sleep(TABLE_POLL_SECONDS)

    async def close(self) -> None:
        self.polling.cancel()

    async def _poll(self) -> None:
        await asyncio.sleep(random())  # noqa: S311 (nothing secret)
        while True:
            await self._ask("")
            await asyncio.sleep(TABLE_POLL_SECONDS)

    async def _ask(self, action: str, body: object = None) -> bool:
        if answer := await self.browser.request(self.path + action + self.since, body):
            view = msgspec.json.decode(answer, type=View)
            self.since = f"?since={view.revision}"
            self.show(view)
        return answer is not None

    @staticmethod
    async def attend(browser: Browser) -> None:
        while True:
            await asyncio.sleep(ROOM_POLL_SECONDS)
            await browser.request("/api/v1/room/")
