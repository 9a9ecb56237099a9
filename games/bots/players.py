"""The bots. Each sees what a browser sees."""

from abc import ABC, abstractmethod
from typing import Any

from games.engine import AnyRuleset, Deck, Move, Rating, Rival, Rng, View, gettext_noop


class Bot(ABC):
    slug: str
    name: str
    description: str
    deck: Deck | None = None
    """What it brings to a game that takes decks; None is the game's own."""
    searches: bool = False
    """Whether a move costs it real time, so that live play must run it elsewhere."""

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


class Blind(Bot):
    """Looks only at the moves, so nobody need build it a view."""

    @abstractmethod
    def pick(self, moves: list[Move], rng: Rng) -> Move: ...

    def choose(self, ruleset: AnyRuleset, view: View[Any], moves: list[Move], rng: Rng) -> Move:
        return self.pick(moves, rng)


class Random(Blind):
    slug = "random"
    name = gettext_noop("Dizzy")
    description = gettext_noop("Might do anything")

    def pick(self, moves: list[Move], rng: Rng) -> Move:
        return rng.choice(moves)


class Hasty(Blind):
    """Random, but never passes while it can play a card."""

    slug = "hasty"
    name = gettext_noop("Zoom")
    description = gettext_noop("Plays first, thinks later")

    def pick(self, moves: list[Move], rng: Rng) -> Move:
        return rng.choice(_card_plays(moves) or moves)


class Skilled(Bot):
    """Makes the move that the ruleset's rules of thumb rate highest."""

    slug = "skilled"
    name = gettext_noop("Sage")
    description = gettext_noop("Plays to win")

    def choose(self, ruleset: AnyRuleset, view: View[Any], moves: list[Move], rng: Rng) -> Move:
        worth = {move: self.weigh(ruleset.rate(view, move)) for move in moves}
        best = max(worth.values())
        return rng.choice([move for move in moves if worth[move] == best])

    def weigh(self, rating: Rating) -> float:
        return rating.gain + rating.harm


class Tempered(Skilled):
    """Plays a ruleset's rival: skilled, but with no taste for half of the game."""

    LEAST_WORTHWHILE = 0.6

    def __init__(self, rival: Rival) -> None:
        self.slug, self.name, self.description, self.aggression, self.deck = rival

    def weigh(self, rating: Rating) -> float:
        worth = (1 - self.aggression) * rating.gain + self.aggression * rating.harm
        return worth - self.LEAST_WORTHWHILE if worth > 0 else worth


def _card_plays(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.piece is not None]
