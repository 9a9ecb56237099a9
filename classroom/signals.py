from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from django.dispatch import Signal

signed_out = Signal()
"""Sent after the commit, with the `user_ids` of people who may have lost a sign-in."""

ways_in_replaced = Signal()
"""Sent with a `user`, when whatever else lets them in should be forgotten."""


def announce_sign_out(user_ids: Iterable[UUID]) -> None:
    user_ids = list(user_ids)
    transaction.on_commit(lambda: signed_out.send_robust(None, user_ids=user_ids))
