"""Sentences as templates. The engine never fills them in: the edge does, in its own language."""

from typing import NamedTuple


def gettext_noop(message: str) -> str:
    """Mark a string for `makemessages` without importing Django."""
    return message


class Line(NamedTuple):
    """How an event reads to the seat that it is about, and to everyone else."""

    own: str
    other: str
    aimed: str | None = None
    """How it reads to the seat at which it was aimed."""


class Phrase(NamedTuple):
    """A sentence. `{cards}` lists these slugs' cards, and `{terms}` these translatable words."""

    template: str
    cards: tuple[str, ...] = ()
    number: int = 0
    terms: tuple[str, ...] = ()
