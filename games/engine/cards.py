from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from msgspec import Struct


class Origin(StrEnum):
    """Where a card's mechanics come from."""

    PUBLISHED = "published"
    INFERRED = "inferred"
    OWN = "own"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Card:
    """A card's declaration. The slug is permanent: saved games and evidence refer to it."""

    kind: ClassVar[str]

    slug: str
    name: str
    tagline: str
    copies: int
    origin: Origin
    points_per_round: int = 0
    countered_by: tuple["Card", ...] = ()
    """The defenses that stop this threat. Legality, card text, bots and questions all read this."""
    suit: str = ""
    """A colour or an icon by which cards are matched."""
    variant_of: str = ""
    """Cards that differ only in their suit name one design here, and share its art and terms."""

    @property
    def design(self) -> str:
        return self.variant_of or self.slug

    def __repr__(self) -> str:
        return self.name


class Counter(NamedTuple):
    threat: Card
    defense: Card


class Piece(Struct, frozen=True, gc=False):
    """One copy of a card. It gets its id when drawn, so no id can be followed through a shuffle."""

    id: int
    card: str
