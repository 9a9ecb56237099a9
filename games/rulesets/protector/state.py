from msgspec import Struct

from games.engine import Card, Chance, Piece, State
from games.rulesets.protector.cards import CARDS

WINNING_SCORE = 20
HAND_SIZE = 5
PLAYS = 3
OPENING_PLAYS = 4
RAIDED_CARDS = 2


class Network(Struct):
    """One player's side of the table, all of it public. `attacks` are those that hit it."""

    assets: list[Piece] = []
    defenses: list[Piece] = []
    attacks: list[Piece] = []
    score: int = 0

    @property
    def gains(self) -> int:
        return sum(CARDS[piece.card].points_per_round for piece in self.assets)

    @property
    def losses(self) -> int:
        return -sum(CARDS[piece.card].points_per_round for piece in self.attacks)

    @property
    def next_score(self) -> int:
        return max(0, self.score + self.gains - self.losses)

    def defense(self, card: Card | None) -> Piece | None:
        for piece in self.defenses:
            if CARDS[piece.card] is card:
                return piece
        return None

    def attacks_stopped_by(self, defense: Card) -> list[Piece]:
        return [piece for piece in self.attacks if defense in CARDS[piece.card].countered_by]


class Turn(Struct):
    seat: int
    plays: int
    played: list[str] = []
    chances: list[Chance] = []

    @property
    def plays_left(self) -> int:
        return self.plays - len(self.played)


class ProtectorState(State, kw_only=True):
    deck: list[str]
    discards: list[Piece] = []
    hands: list[list[Piece]]
    networks: list[Network]
    starter: int
    turn: Turn
    tie_break: bool = False


def opponent(seat: int) -> int:
    return 1 - seat
