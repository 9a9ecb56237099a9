"""What a coach says, as data. The edge words it for whoever reads it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.engine.cards import Piece


class Tone(StrEnum):
    GOOD = "good"
    TIP = "tip"
    """A choice of the player's own that could have been better. No other tone finds fault."""
    SETBACK = "setback"
    """What luck or the other side did."""


class Advice(NamedTuple):
    """How a kind of remark reads to its player, and to everyone else.

    The sentences take `{player}`, `{other}`, `{round}` and the remark's facts. Facts named
    `points`, `cards`, `rounds` or `times` come with their noun: "1 point", "4 points".
    """

    tone: Tone
    title: str
    own: str
    other: str


@dataclass(frozen=True, kw_only=True)
class Remark:
    kind: str
    revision: int
    """The position that shows it."""
    until: int
    """The last position of which it is true, if it is about a whole turn."""
    round: int
    weight: float
    """What it cost or gained, in a unit that is the same throughout one game."""
    other: int | None
    facts: Mapping[str, Piece | str | int]
    """Numbers, and cards: pieces if they can be pointed at, and else slugs."""

    @property
    def cards(self) -> dict[str, str]:
        return {
            name: fact.card if isinstance(fact, Piece) else fact
            for name, fact in self.facts.items()
            if not isinstance(fact, int)
        }

    @property
    def pieces(self) -> list[Piece]:
        return [fact for fact in self.facts.values() if isinstance(fact, Piece)]
