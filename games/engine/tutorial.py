"""A guided first game: a stacked deal, and a script of moves for the real rules to play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.engine.cards import Piece
from games.engine.state import State

LEARNER, GUIDE = 0, 1


class Cue(NamedTuple):
    """One scripted move. Of those that fit, it means the first that the rules offer."""

    seat: int
    verb: str
    card: str | None = None
    say: str = ""
    """What the learner is told to do. A cue with no words is played for them."""
    choice: str | None = None


@dataclass(frozen=True, kw_only=True)
class Tutorial:
    goal: str
    options: Mapping[str, object]
    arrange: Callable[[Any], None]
    """Stacks a state that has just been dealt to two seats."""
    script: Sequence[Cue]
    """Every move to the game's end, so a game's revision is the index of its next cue."""
    next_time: Sequence[str]
    """What a real game adds."""


def stack(deck: list[str], cards: Sequence[str]) -> None:
    """Bring cards to the top of a deck, which is its end, to be drawn in this order."""
    for card in cards:
        deck.remove(card)
    deck += reversed(cards)


def gather(deck: list[str], *hands: list[Piece]) -> None:
    for hand in hands:
        deck += [piece.card for piece in hand]
        hand.clear()


def hand_out(state: State, deck: list[str], cards: Sequence[str]) -> list[Piece]:
    stack(deck, cards)
    return [state.new_piece(deck.pop()) for _ in cards]
