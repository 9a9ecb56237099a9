from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from games.engine.cards import Card, Counter
from games.engine.events import Log
from games.engine.moves import Move, Offer, Prompt, Reason
from games.engine.options import Option, Options, resolve_options
from games.engine.rng import Rng
from games.engine.state import Outcome, State
from games.engine.text import Line, Phrase

StateT = TypeVar("StateT", bound=State)
BoardT = TypeVar("BoardT", bound=Struct)


class View(Struct, Generic[BoardT], frozen=True):
    """All that one seat knows. Browsers and bots get the same one."""

    seat: int
    round: int
    board: BoardT
    prompts: list[Offer]
    waiting_for: list[int]
    outcome: Outcome | None


class Rating(NamedTuple):
    """What a move is worth, in rough points: to its player, and against the other side."""

    gain: float = 0.0
    harm: float = 0.0


class Ruleset(ABC, Generic[StateT, BoardT]):
    """One game. It holds no state, and reads no clock and no randomness but the state's own."""

    slug: str
    name: str
    summary: str
    seat_counts: tuple[int, ...]
    cards: Mapping[str, Card]
    kinds: Mapping[str, str]
    """The name of each `Card.kind`."""
    options: tuple[Option, ...] = ()
    state_type: type[StateT]
    format: int = 1
    """Raise it when saved states or events change shape, and extend the upgrades."""
    event_lines: Mapping[str, Line]
    """Templates by event kind, with `{player}`, `{card}`, `{targets}` and the event's numbers."""
    reason_lines: Mapping[str, str]

    @abstractmethod
    def setup(self, seats: int, options: Options, rng: Rng, log: Log) -> StateT:
        """Deal, and open the first prompts."""

    @abstractmethod
    def moves(self, state: StateT, prompt: Prompt) -> list[Move]:
        """Every legal answer to an open prompt; never none."""

    @abstractmethod
    def unplayable(self, state: StateT, prompt: Prompt) -> dict[int, Reason]:
        """Why each piece that the seat holds but cannot play is refused."""

    @abstractmethod
    def apply(self, state: StateT, prompt: Prompt, move: Move, log: Log) -> None:
        """Make a legal move in place, then open more prompts or finish. `prompt` is closed."""

    @abstractmethod
    def board(self, state: StateT, seat: int) -> BoardT:
        """Build up what a seat knows. Never copy the state and strip its secrets."""

    @abstractmethod
    def threats(self, board: BoardT) -> list[Card]:
        """The cards that are visibly working against the board's owner."""

    @abstractmethod
    def hints(self, board: BoardT) -> list[int]:
        """The held pieces that would counter a visible threat."""

    @abstractmethod
    def rate(self, view: View[BoardT], move: Move) -> Rating:
        """Judge a move by rule of thumb, for the bots."""

    @abstractmethod
    def rules_text(self, card: Card) -> list[Phrase]:
        """What a card does, derived from its declaration."""

    def upgrade(self, saved: dict[str, Any], saved_format: int) -> dict[str, Any]:
        """Bring a state that was saved in another format up to `format`."""
        raise ValueError(f"{self.name} cannot read a game saved in format {saved_format}.")

    def upgrade_event(self, saved: dict[str, Any], saved_format: int) -> dict[str, Any]:
        """The same for an event. Most changes of format leave events as they are."""
        return saved

    def resolve_options(self, given: Mapping[str, object]) -> Options:
        return resolve_options(self.options, given)

    @cached_property
    def counters(self) -> tuple[Counter, ...]:
        """This game's attack/defense pairs."""
        return tuple(
            Counter(card, defense) for card in self.cards.values() for defense in card.countered_by
        )


AnyRuleset = Ruleset[Any, Any]
