"""Sentences as templates. The engine never fills them in: the edge does, in its own language."""

from typing import NamedTuple


def gettext_noop(message: str) -> str:
    """Mark a string for `makemessages` without importing Django."""
    return message


class Line(NamedTuple):
    """How an event reads to the seat that it is about, and to everyone else."""

    own: str
    other: str


class Phrase(NamedTuple):
    """A sentence whose `{cards}` field lists the cards with these slugs."""

    template: str
    cards: tuple[str, ...] = ()
