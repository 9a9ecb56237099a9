"""Who is at the other end of each socket, and whether they are still signed in."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from classroom import two_steps
from classroom.models import User
from games.live import relay
from games.live.batches import in_batches
from games.live.handshake import HangUp, Scope
from games.live.threads import in_database

TOPIC = "sign-ins"
MOST_SOCKETS_EACH = 32
"""In one process. A page has two at most."""


@dataclass(eq=False)
class SignIn:
    key: str
    user: User
    ended: asyncio.Event = field(default_factory=asyncio.Event)

    async def hang_up_when_over(self) -> None:
        with _watching(self):
            await self.ended.wait()
        raise HangUp


_watched: dict[UUID, dict[SignIn, asyncio.AbstractEventLoop]] = {}  # by user


def find_sign_in(scope: Scope) -> SignIn | None:
    request, key = HttpRequest(), scope["cookies"].get(settings.SESSION_COOKIE_NAME)
    request.session = SessionStore(key)
    user = get_user(request)
    if not isinstance(user, User) or two_steps.is_owed(user, request.session):
        return None
    return SignIn(key, user) if len(_watched.get(user.pk, ())) < MOST_SOCKETS_EACH else None


def doubt_everywhere(user_ids: Sequence[UUID], **kwargs: Any) -> None:
    doubt(user_ids)
    relay.send(TOPIC, user_ids)


def doubt(user_ids: Sequence[UUID]) -> None:
    """Check these users' sockets at once. It is safe to call from any thread."""
    doubted = {each: loop for pk in user_ids for each, loop in _watched.get(pk, {}).items()}
    for loop in set(doubted.values()):
        asyncio.run_coroutine_threadsafe(_check(list(doubted)), loop)


async def find_the_ended() -> None:
    """For what nobody announced, such as a session that has expired."""
    await _check([sign_in for sign_ins in _watched.values() for sign_in in sign_ins])


async def _check(sign_ins: Sequence[SignIn]) -> None:
    async for batch in in_batches(sign_ins):
        for sign_in in await in_database(_ended_among, batch):
            sign_in.ended.set()


def _ended_among(sign_ins: Sequence[SignIn]) -> list[SignIn]:
    """As Django ties a session to its owner's password, a changed one ends it."""
    sessions = Session.objects.filter(pk__in={each.key for each in sign_ins})
    keys = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    users = User.objects.filter(pk__in={each.user.pk for each in sign_ins}, is_active=True)
    passwords = dict(users.order_by().values_list("pk", "password"))
    return [
        each
        for each in sign_ins
        if each.key not in keys or passwords.get(each.user.pk) != each.user.password
    ]


@contextmanager
def _watching(sign_in: SignIn) -> Iterator[None]:
    """A user's entry is replaced whole, as other threads read it."""
    pk = sign_in.user.pk
    _watched[pk] = {**_watched.get(pk, {}), sign_in: asyncio.get_running_loop()}
    try:
        yield
    finally:
        _watched[pk] = {each: loop for each, loop in _watched[pk].items() if each is not sign_in}
        if not _watched[pk]:
            del _watched[pk]
