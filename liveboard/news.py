"""Lets another app tell a student's pages to look again, over the room socket.

Only a stamp travels. A page that sees it change fetches what it cares about for itself.
"""

from collections.abc import Iterable
from functools import partial
from uuid import UUID, uuid4

from django.core.cache import cache
from django.db import transaction

from liveboard import nudges
from liveboard.attendance import cached_for

FRESH_FOR = 300


def tell(student_ids: Iterable[UUID]) -> None:
    student_ids = list(student_ids)
    stamps = {f"news:{each}": uuid4().hex for each in student_ids}
    transaction.on_commit(partial(cache.set_many, stamps, FRESH_FOR))
    nudges.send(student_ids)


def stamps_for(student_ids: Iterable[UUID]) -> dict[UUID, str]:
    return cached_for("news", student_ids)
