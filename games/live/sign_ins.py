"""Who is at the other end of each socket, and whether they are still signed in."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from classroom.models import User
from games.live.batches import in_batches
from games.live.handshake import HangUp, Scope
from games.live.threads import in_database


@dataclass(eq=False)
class SignIn:
    key: str
    user: User
    ended: asyncio.Event = field(default_factory=asyncio.Event)

    async def hang_up_when_over(self) -> None:
        with _watching(self):
            await self.ended.wait()
        raise HangUp


_watched: set[SignIn] = set()


def find_sign_in(scope: Scope) -> SignIn | None:
    request, key = HttpRequest(), scope["cookies"].get(settings.SESSION_COOKIE_NAME)
    request.session = SessionStore(key)
    user = get_user(request)
    return SignIn(key, user) if isinstance(user, User) else None


async def find_the_ended() -> None:
    async for batch in in_batches(sorted(_watched, key=lambda each: each.key)):
        for sign_in in await in_database(ended_among, batch):
            sign_in.ended.set()


def ended_among(sign_ins: Sequence[SignIn]) -> list[SignIn]:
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
    _watched.add(sign_in)
    try:
        yield
    finally:
        _watched.remove(sign_in)
