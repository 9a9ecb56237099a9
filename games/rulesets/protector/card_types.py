from dataclasses import dataclass
from enum import Enum, auto

from games.engine import Card


class Asset(Card):
    kind = "asset"


class Defense(Card):
    """Bars and clears every attack that names it in `countered_by`. One of each may be in play."""

    kind = "defense"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Attack(Card):
    kind = "attack"

    breaks: Defense | None = None
    """A defense that must be in play for this attack to land, and that it discards."""


class Effect(Enum):
    DISCARD_ASSET = auto()
    RAID_HAND = auto()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Mishap(Card):
    """An Event card: it happens to the opponent once, and is discarded."""

    kind = "event"

    effect: Effect
    absorbed_by: Defense | None = None
    """A defense that is discarded in place of the effect."""
