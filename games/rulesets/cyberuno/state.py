from msgspec import Struct

from games.engine import Piece, State
from games.rulesets.cyberuno.cards import CARDS, UnoCard

HAND_SIZE = 7
MISSED_TURN_COST = 10
CAUGHT_DRAWS = 2
CHALLENGE_DRAWS = 4


class Settings(Struct, frozen=True):
    points: int
    deal_cap: int
    charges_missed_turns: bool
    is_timed: bool


class Play(Struct):
    """A card that is down, but whose effect waits on the seats in `asking`."""

    seat: int
    piece: Piece
    aimed_at: int | None = None
    was_bluff: bool = False
    to_match: tuple[str, str] | None = None
    """The card and the color that a Windows Update claims to have had no match for."""
    asking: list[int] = []


class Deal(Struct):
    """All that starts afresh with a new deal."""

    number: int
    deck: list[str]
    discards: list[Piece] = []
    hands: list[list[Piece]] = []
    seen: list[list[int]] = []
    """By seat: the pieces in other hands that it has been shown."""
    colour: str = ""
    turn: int = 0
    drawn: Piece | None = None
    """The card just drawn, which may be played or kept."""
    penalty: int = 0
    """The cards that the player whose turn it is must draw, unless they answer the top card."""
    pending: Play | None = None
    calling: int | None = None
    """In a timed game, the seat whose moment it is to call UNO."""
    uncalled: list[int] = []
    catchers: list[int] = []

    @property
    def top(self) -> UnoCard:
        return CARDS[self.discards[-1].card]

    def opponents(self, seat: int) -> list[int]:
        """Those who are still in."""
        return [each for each in range(1 - team(seat), len(self.hands), 2) if self.hands[each]]

    def next_seat(self, seat: int) -> int:
        """Of those who are still in."""
        while not self.hands[seat := (seat + 1) % len(self.hands)]:
            pass
        return seat

    def team_is_out(self, side: int) -> bool:
        return not any(self.hands[side::2])


class UnoState(State, kw_only=True):
    settings: Settings
    points: list[int]
    """By team."""
    deal: Deal
    turns_taken: int = 0


def team(seat: int) -> int:
    return seat % 2
