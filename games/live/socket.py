"""One socket per open table. `docs/api.md` describes the messages."""

import asyncio
import re
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any
from urllib.parse import parse_qs
from uuid import UUID

import msgspec
from django.http import Http404
from django.utils.translation import gettext as _

from games import presence
from games.access import get_player
from games.live.glances import Onlooker, looking_on
from games.live.group_commit import committed
from games.live.handshake import HangUp, Receive, Scope, Send, closing_socket, is_same_origin
from games.live.hub import Inbox, subscribe
from games.live.pace import Pace
from games.live.sign_ins import SignIn, find_sign_in
from games.live.threads import in_database
from games.models import GameSession, Player
from games.presentation import circumstances, present
from games.services.play import MoveRefused, make_move
from games.updates import Update, read_update


class MoveMessage(msgspec.Struct):
    prompt: Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
    move: Annotated[str, msgspec.Meta(max_length=100, pattern=r"^[^\x00]*$")]


async def table_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    async with closing_socket(send):
        session_id = scope["url_route"]["kwargs"]["session_id"]
        if is_same_origin(scope) and (found := await in_database(_find_seat, scope, session_id)):
            sign_in, player = found
            await send({"type": "websocket.accept"})
            with subscribe(session_id) as inbox, looking_on(player) as onlooker:
                await TableSocket(sign_in, onlooker, _since(scope), inbox, receive, send).run()


def _find_seat(scope: Scope, session_id: UUID) -> tuple[SignIn, Player] | None:
    sign_in = find_sign_in(scope)
    try:
        return (sign_in, get_player(sign_in.user, session_id)) if sign_in else None
    except Http404:
        return None


def _since(scope: Scope) -> int | None:
    since = parse_qs(scope["query_string"].decode("latin-1")).get("since", [""])[0]
    return int(since) if re.fullmatch(r"[0-9]{1,9}", since) else None


class TableSocket:
    def __init__(
        self,
        sign_in: SignIn,
        onlooker: Onlooker,
        since: int | None,
        inbox: Inbox,
        receive: Receive,
        send: Send,
    ) -> None:
        self.sign_in, self.onlooker, self.player = sign_in, onlooker, onlooker.player
        self.since = since
        self.inbox, self.receive, self.send = inbox, receive, send
        self.circumstances: list[object] = []
        self.pushing = asyncio.Lock()

    async def run(self) -> None:
        try:
            await self.show(await self.read_missed())
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self.take_moves())
                tasks.create_task(self.relay_updates())
                tasks.create_task(self.pass_on_glances())
                tasks.create_task(self.sign_in.hang_up_when_over())
        except* GameSession.DoesNotExist:  # a newer retry deletes the last
            pass

    async def take_moves(self) -> None:
        pace = Pace()
        while (message := await self.receive())["type"] == "websocket.receive":
            await pace.keep()
            try:
                move = msgspec.json.decode(message.get("text") or "", type=MoveMessage)
                change = partial(make_move, self.player, move.prompt, move.move, self.shown)
                update = await committed(change)
            except (msgspec.DecodeError, UnicodeError, RecursionError):
                detail = _("Send a JSON object with a prompt and a move.")
                await self.say(type="refused", status=HTTPStatus.BAD_REQUEST, detail=detail)
            except MoveRefused as refusal:
                await self.say(type="refused", status=refusal.status, detail=str(refusal))
            else:
                await self.push(update)
                await self.say(type="confirmed", prompt=move.prompt)
        raise HangUp

    async def relay_updates(self) -> None:
        while True:
            await self.push(await self.inbox.take() or await self.read_missed())

    async def pass_on_glances(self) -> None:
        while await self.onlooker.has_news.wait():
            self.onlooker.has_news.clear()
            async with self.pushing:
                if not await self.show(self.shown):
                    await self.say(type="alive")

    async def push(self, update: Update) -> None:
        async with self.pushing:
            session, shown = update.session, self.shown.session
            if session.revision > shown.revision and not update.follows(shown.revision):
                await self.show(await self.read_missed())
            elif session.version > shown.version:
                await self.show(update)

    async def read_missed(self) -> Update:
        def read() -> Update:
            return read_update(GameSession.objects.get(pk=self.player.session_id), self.since)

        return await in_database(read)

    async def show(self, update: Update) -> bool:
        """Returns whether there was news. Of the other team's vote, not even the timing shows."""
        if self.player not in update.players:
            raise HangUp
        session, absent, since = update.session, presence.absences(update.players), self.since
        found = [session.revision, *circumstances(update, self.player, absent)]
        is_news, self.circumstances = found != self.circumstances, found
        self.since, self.inbox.version = session.revision, session.version
        self.onlooker.players, self.onlooker.absent = update.players, absent
        self.shown = Update(session, update.players)
        if is_news:
            await self.say(type="view", view=present(update, self.player, since, absent))
        return is_news

    async def say(self, **message: Any) -> None:
        self.onlooker.quiet_glances = 0
        await self.send({"type": "websocket.send", "text": msgspec.json.encode(message).decode()})
