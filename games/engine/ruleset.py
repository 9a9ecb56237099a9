from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from games.engine.cards import Card, Counter, Piece
from games.engine.coaching import Coach
from games.engine.decks import Deck, DeckRules
from games.engine.events import Log
from games.engine.judging import Judge
from games.engine.moves import Move, Offer, Prompt, Reason
from games.engine.options import BadOption, Option, Options, Preset, resolve_options
from games.engine.rng import Rng
from games.engine.state import Outcome, State
from games.engine.text import Line, Phrase, gettext_noop
from games.engine.tutorial import Tutorial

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


class Scoreboard(NamedTuple):
    """How a game stands, from public facts alone."""

    scores: Sequence[int]
    """By seat."""
    progress: float
    """Roughly how much of the game has been played, from 0 to 1, leaving `round_cap` aside."""


class Setup(NamedTuple):
    seats: int
    options: Options
    rng: Rng
    decks: Sequence[Deck | None]
    """By seat. None is the game's own deck."""


class Rival(NamedTuple):
    """A computer opponent with a temper of its own, who plays one game only."""

    slug: str
    name: str
    description: str
    aggression: float
    """From 0, which values only its own gain, to 1, which values only the harm that it does."""
    deck: Deck | None = None


class Ruleset(ABC, Generic[StateT, BoardT]):
    """One game. It holds no state, and reads no clock and no randomness but the state's own."""

    slug: str
    name: str
    summary: str
    youngest_age: int
    seat_counts: tuple[int, ...]
    seat_names: tuple[str, ...] = ()
    """In a game whose seats differ."""
    people_per_seat: int = 1
    """More than one makes it a game for teams, each of which shares a hand."""
    cards: Mapping[str, Card]
    kinds: Mapping[str, str]
    """The name of each `Card.kind`."""
    suits: Mapping[str, str] = {}
    """The name of each `Card.suit`."""
    results: Mapping[str, str] = {}
    """What each `Outcome.result` is announced as."""
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...]
    """The first fits a 45-minute lesson."""
    tutorial: Tutorial
    offers_hints: bool = True
    is_relaxed: bool = False
    """For the youngest: it takes no turn timer, and its scores are never projected."""
    deck_rules: DeckRules | None = None
    rivals: tuple[Rival, ...] = ()
    telltale_prompts: tuple[str, ...] = ()
    """The kinds of prompt at which having any choice is a secret, so a bot must not hesitate."""
    judge: Judge[StateT] | None = None
    """With `imagine`, it lets a bot search."""
    state_type: type[StateT]
    format: int = 1
    """Raise it when saved states or events change shape, and extend the upgrades."""
    event_lines: Mapping[str, Line]
    """By event kind, with `{player}`, `{other}`, `{card}`, `{targets}`, `{suit}` and numbers."""
    reason_lines: Mapping[str, str]
    coach: Coach[StateT] = Coach()
    """It reviews a finished game."""

    @abstractmethod
    def setup(self, setup: Setup, log: Log) -> StateT:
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
    def scoreboard(self, state: StateT) -> Scoreboard:
        """For a teacher who is watching many tables."""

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

    def public_board(self, state: StateT, seat: int) -> BoardT:
        """Build up what everybody knows, laid out for an onlooker who stands behind a seat."""
        raise NotImplementedError(f"{self.name} cannot be watched before it is over.")

    def imagine(self, view: View[BoardT], rng: Rng) -> StateT | None:
        """Invent a whole state that fits the view of a seat with a prompt, and shares nothing
        mutable with it. None, where there is nothing to gain by looking ahead."""
        return None

    def without_reveals(self, board: BoardT) -> BoardT:
        """Leave out what a game's end gives away, while others play the same shuffle."""
        return board

    def hands(self, state: StateT) -> Sequence[Sequence[Piece]]:
        """By seat, for the replay of a finished game. Empty in a game that has none."""
        return ()

    def upgrade(self, saved: dict[str, Any], saved_format: int) -> dict[str, Any]:
        """Bring a state that was saved in another format up to `format`."""
        raise ValueError(f"{self.name} cannot read a game saved in format {saved_format}.")

    def upgrade_event(self, saved: dict[str, Any], saved_format: int) -> dict[str, Any]:
        """The same for an event. Most changes of format leave events as they are."""
        return saved

    def marks(self, card: Card) -> Mapping[str, str | int]:
        """Whatever else the card's template prints. The plain one knows `subtitle`."""
        return {}

    def side(self, seat: int) -> int:
        """Seats on one side win together."""
        return seat

    @property
    def table_sizes(self) -> Sequence[int]:
        """How many people may play together."""
        if self.people_per_seat == 1:
            return self.seat_counts
        return range(self.seat_counts[0], self.seat_counts[0] * self.people_per_seat + 1)

    def seats_for(self, table_size: int) -> int:
        return table_size if self.people_per_seat == 1 else self.seat_counts[0]

    def seat_counts_with(self, options: Options) -> tuple[int, ...]:
        return self.seat_counts

    def takes_decks(self, options: Options) -> bool:
        """Whether players bring decks of their own."""
        return False

    def cards_in_use(self, options: Options) -> Collection[Card]:
        return self.cards.values()

    def paper_decks(self, options: Options, seats: int) -> Sequence[Deck]:
        """What one table needs to play on paper: a deck to share, or one for each seat."""
        return [{slug: card.copies for slug, card in self.cards.items()}]

    def resolve_options(self, given: Mapping[str, object], seats: int | None = None) -> Options:
        """Fill in the defaults, and check that the options suit `seats`. Raises `BadOption`."""
        options = resolve_options(self.options, given)
        if seats is not None and seats not in (counts := self.seat_counts_with(options)):
            template = gettext_noop("With these options, the number of players must be: {counts}.")
            raise BadOption(template, counts=", ".join(map(str, counts)))
        return options

    def counters_in_use(self, options: Options) -> list[Counter]:
        cards = set(self.cards_in_use(options))
        return [counter for counter in self.counters if cards.issuperset(counter)]

    @cached_property
    def designs(self) -> dict[str, list[Card]]:
        """The cards of each design, which differ only in their suit."""
        designs: dict[str, list[Card]] = {}
        for card in self.cards.values():
            designs.setdefault(card.design, []).append(card)
        return designs

    @cached_property
    def counters(self) -> tuple[Counter, ...]:
        """This game's attack/defense pairs."""
        return tuple(
            Counter(card, defense) for card in self.cards.values() for defense in card.countered_by
        )


AnyRuleset = Ruleset[Any, Any]
