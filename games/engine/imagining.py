"""What every game needs in order to invent the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec import Struct, msgpack

from games.engine.cards import Piece
from games.engine.decks import Deck
from games.engine.moves import Ask, Prompt
from games.engine.rng import Rng
from games.engine.ruleset import View
from games.engine.state import State

StructT = TypeVar("StructT", bound=Struct)

REAL_PIECES = 1_000_000
"""An imagined state numbers its new pieces from here, clear of any that the view names."""


def copy_of(original: StructT) -> StructT:
    """A deep copy, many times faster than `copy.deepcopy`."""
    return msgpack.decode(msgpack.encode(original), type=type(original))


def unseen_cards(deck: Deck, seen: Iterable[str], count: int, rng: Rng) -> list[str]:
    """So many of the cards that are left of a deck, shuffled.

    The deck may be only a guess, as when a player has built their own. If it leaves too few,
    copies of its cards make up the number.
    """
    left = Counter(deck)
    left.subtract(seen)
    cards = list(left.elements())
    cards += [rng.choice(list(deck)) for _ in range(count - len(cards))]
    rng.shuffle(cards)
    return cards[:count]


def filled_hand(state: State, known: Sequence[Piece], size: int, unseen: list[str]) -> list[Piece]:
    """Takes what the hand lacks out of `unseen`."""
    return [*known, *(state.new_piece(unseen.pop()) for _ in range(size - len(known)))]


def pile(state: State, cards: Sequence[str], top: Piece | None = None) -> list[Piece]:
    pieces = [state.new_piece(card) for card in cards]
    return [*pieces[:-1], top] if top else pieces


def reopen_prompts(state: State, view: View[Any], owed: Sequence[Ask]) -> None:
    """Ask what is owed, under the ids by which the view knows its own prompts."""
    state.prompts = [Prompt(each.id, view.seat, each.kind, each.optional) for each in view.prompts]
    state.prompts_opened = max(each.id for each in view.prompts)
    state.ask_only(owed)
