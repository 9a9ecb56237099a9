from collections.abc import Callable, Mapping
from dataclasses import dataclass

from games.engine.text import Phrase

Deck = Mapping[str, int]
"""The number of copies of each card, by slug."""


@dataclass(frozen=True, kw_only=True)
class DeckRules:
    """How players collect a game's cards and build decks from them."""

    starter: Deck
    """What everyone owns, and plays until they build their own."""
    prices: Mapping[str, int]
    """What every other card costs to unlock, in bytes."""
    problems: Callable[[Deck], list[Phrase]]
    """Every reason why a deck may not be played."""
    how_to_earn: str
