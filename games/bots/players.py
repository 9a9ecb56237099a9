"""The bots. Each sees what a browser sees, and works for every game."""

from abc import ABC, abstractmethod
from typing import Any

from games.engine import AnyRuleset, Move, Rng, View, gettext_noop


class Bot(ABC):
    slug: str
    name: str
    description: str

    @abstractmethod
    def choose(self, ruleset: AnyRuleset, view: View[Any], moves: list[Move], rng: Rng) -> Move:
        """Pick one of `moves`, the answers to one of the view's prompts."""


class Gentle(Bot):
    """Looks after its own side, and lets most chances to hurt the other side go by."""

    slug = "gentle"
    name = gettext_noop("Pip")
    description = gettext_noop("Goes easy on you")

    BOLDNESS = 0.5

    def choose(self, ruleset: AnyRuleset, view: View[Any], moves: list[Move], rng: Rng) -> Move:
        if not rng.happens(self.BOLDNESS):
            moves = [move for move in moves if ruleset.rate(view, move).harm <= 0] or moves
        return rng.choice(_card_plays(moves) or moves)


class Random(Bot):
    slug = "random"
    name = gettext_noop("Dizzy")
    description = gettext_noop("Might do anything")

    def choose(self, ruleset: AnyRuleset, view: View[Any], moves: list[Move], rng: Rng) -> Move:
        return rng.choice(moves)


class Hasty(Bot):
    """Random, but never passes while it can play a card."""

    slug = "hasty"
    name = gettext_noop("Zoom")
    description = gettext_noop("Plays first, thinks later")

    def choose(self, ruleset: AnyRuleset, view: View[Any], moves: list[Move], rng: Rng) -> Move:
        return rng.choice(_card_plays(moves) or moves)


class Skilled(Bot):
    """Makes the move that the ruleset's rules of thumb rate highest."""

    slug = "skilled"
    name = gettext_noop("Sage")
    description = gettext_noop("Plays to win")

    def choose(self, ruleset: AnyRuleset, view: View[Any], moves: list[Move], rng: Rng) -> Move:
        worth = {move: sum(ruleset.rate(view, move)) for move in moves}
        best = max(worth.values())
        return rng.choice([move for move in moves if worth[move] == best])


def _card_plays(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.piece is not None]


BOTS: dict[str, Bot] = {bot.slug: bot for bot in (Gentle(), Random(), Hasty(), Skilled())}
