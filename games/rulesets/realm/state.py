from enum import StrEnum

from msgspec import Struct

from games.engine import Piece, State
from games.rulesets.realm.card_types import RealmCard
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.options import BLUE_TIER, DEMO, RED_TIER
from games.rulesets.realm.resources import NOTHING, Pool
from games.rulesets.realm.side import Side
from games.rulesets.realm.vocabulary import HARMFUL, Effects

BLUE, RED = 0, 1
FULL_SCP = 20
BLUE_WINS_FROM = 7
DISRUPTION_FROM = 2
HAND_SIZE = 7
MOST_SCP_PER_ATTACK = 4


class Step(StrEnum):
    """Drawing needs no decision, and Resolve & React happens whenever an action waits."""

    MULLIGAN = "mulligan"
    RESOURCES = "resources"
    MAIN = "main"
    END = "end"


class Deed(StrEnum):
    PLAY = "play"
    ATTACK = "attack"
    TRIGGER = "trigger"


class Stage(StrEnum):
    ANNOUNCED = "announced"
    REACTING = "reacting"
    ANSWERED = "answered"
    BLOCKING = "blocking"
    READY = "ready"


class Action(Struct):
    """Something that has been declared, and has yet to resolve."""

    deed: Deed
    seat: int
    piece: Piece
    target: int | None = None
    paid: Pool = NOTHING
    boost: int = 0
    extra_attack: int = 0
    stage: Stage = Stage.ANNOUNCED
    reduced: int = 0
    is_cancelled: bool = False
    blocker: int | None = None

    @property
    def card(self) -> RealmCard:
        return CARDS[self.piece.card]

    @property
    def effects(self) -> Effects:
        if self.deed is Deed.ATTACK:
            return {}
        return self.card.effects if self.deed is Deed.PLAY else self.card.each_turn

    @property
    def does_harm(self) -> bool:
        return self.deed is Deed.ATTACK or any(verb in HARMFUL for verb in self.effects)


class Supply(Struct):
    """A team's cards that are not in play. The top of the deck is its end."""

    deck: list[str]
    hand: list[Piece] = []
    discards: list[Piece] = []
    seen: list[int] = []
    """The pieces in this hand that the other team has been shown."""
    deck_seen: int = 0

    def take(self, piece_id: int | None) -> Piece:
        piece = next(held for held in self.hand if held.id == piece_id)
        self.hand.remove(piece)
        return piece


class Loss(Struct):
    """The SCP that one card took in one round, and the answers to it that Blue then held."""

    round: int
    card: str
    amount: int
    held: list[str]


class RealmState(State, kw_only=True):
    supplies: list[Supply]
    sides: list[Side]
    blue_cards: list[str]
    """What Blue's deck was made of, for the debrief."""
    tiers: tuple[str, ...] = (str(BLUE_TIER.default), str(RED_TIER.default))
    mode: str = DEMO
    """With the tiers, it says what is in each deck, which both teams may know."""
    scp: int = FULL_SCP
    turn: int = BLUE
    step: Step = Step.MULLIGAN
    deciding: list[int] = []
    """The teams that have yet to keep or redraw their first hand."""
    actions: list[Action] = []
    is_passing: bool = False
    """The waiting team has passed for the rest of this turn."""
    chain: int | None = None
    """The index of the last phase that Red played."""
    consequences: list[Piece] = []
    history: list[int] = []
    """SCP at the end of each turn."""
    losses: list[Loss] = []


def opponent(seat: int) -> int:
    return 1 - seat
