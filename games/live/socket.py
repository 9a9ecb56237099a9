"""One socket per open table. `docs/api.md` describes the messages."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import msgspec
from channels.db import database_sync_to_async
from django.utils.translation import gettext as _

from games import presence
from games.live.handshake import Receive, Scope, Send, find_player, read_request
from games.live.hub import Inbox, subscribe
from games.models import GameSession, Player
from games.presentation import circumstances, present
from games.services.play import MoveRefused, make_move
from games.updates import Update, read_update

MAX_MESSAGE_BYTES = 4096
HEARTBEAT_SECONDS = 15
GLANCE_SECONDS = 3
"""How often a socket says that its player is here, and looks at who else is."""


class MoveMessage(msgspec.Struct):
    prompt: int
    move: str


class HangUp(Exception):
    """The client has gone, or is no longer signed in or seated."""


async def table_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    request = read_request(scope)
    player = request and await find_player(scope, request.session_id)
    if request and player:
        await send({"type": "websocket.accept"})
        await TableSocket(scope, player, request.since, receive, send).run()
    with suppress(OSError, RuntimeError):  # the client may have closed it first
        await send({"type": "websocket.close"})


class TableSocket:
    """All sockets share `database_sync_to_async`'s one thread, so they never fight for a lock."""

    def __init__(
        self, scope: Scope, player: Player, since: int | None, receive: Receive, send: Send
    ) -> None:
        self.scope, self.player, self.since = scope, player, since
        self.receive, self.send = receive, send
        self.shown: Update | None = None
        self.circumstances: list[object] = []
        self.pushing = asyncio.Lock()

    async def run(self) -> None:
        with subscribe(self.player.session_id) as inbox:
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self.take_moves())
                    tasks.create_task(self.relay_updates(inbox))
                    tasks.create_task(self.keep_checking())
                    tasks.create_task(self.keep_glancing())
            except* (HangUp, OSError, GameSession.DoesNotExist):  # a newer retry deletes the last
                presence.note(self.player, GLANCE_SECONDS + 1)  # time enough for a reload

    async def take_moves(self) -> None:
        while (message := await self.receive())["type"] == "websocket.receive":
            try:
                move = msgspec.json.decode(message.get("text") or "", type=MoveMessage)
                update = await database_sync_to_async(make_move)(
                    self.player, move.prompt, move.move
                )
            except (msgspec.DecodeError, RecursionError):
                detail = _("Send a JSON object with a prompt and a move.")
                await self.say(type="refused", status=HTTPStatus.BAD_REQUEST, detail=detail)
            except MoveRefused as refusal:
                await self.say(type="refused", status=refusal.status, detail=str(refusal))
            else:
                await self.push(update)
                await self.say(type="confirmed", prompt=move.prompt)
        raise HangUp

    async def relay_updates(self, inbox: Inbox) -> None:
        while True:
            await self.push(await inbox.take())

    async def keep_checking(self) -> None:
        """Send the view at once and then at intervals, for as long as the sign-in holds."""
        while True:
            async with self.pushing:
                await self.say_view(await self.read_missed())
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if await find_player(self.scope, self.player.session_id) is None:
                raise HangUp

    async def keep_glancing(self) -> None:
        while True:
            presence.note(self.player)
            await asyncio.sleep(GLANCE_SECONDS)
            if self.shown:
                await self.push(self.shown)

    async def push(self, update: Update) -> None:
        async with self.pushing:
            revision = update.session.revision
            if self.since is not None and revision < self.since:
                return
            if revision == self.since and self.circumstances_in(update) == self.circumstances:
                return
            await self.say_view(update if update.follows(self.since) else await self.read_missed())

    async def read_missed(self) -> Update:
        def read() -> Update:
            self.player.session.refresh_from_db()
            return read_update(self.player.session, self.since)

        update: Update = await database_sync_to_async(read)()
        return update

    async def say_view(self, update: Update) -> None:
        self.circumstances = self.circumstances_in(update)
        await self.say(type="view", view=present(update, self.player, self.since))
        self.since, self.shown = update.session.revision, Update(update.session, update.players)

    def circumstances_in(self, update: Update) -> list[object]:
        if self.player not in update.players:
            raise HangUp
        return circumstances(update, self.player)

    async def say(self, **message: Any) -> None:
        await self.send({"type": "websocket.send", "text": msgspec.json.encode(message).decode()})
