from msgspec import Struct

from games.engine import Piece, State
from games.rulesets.guardian.levels import LEVELS, Level


class Stack(Struct):
    """An asset, and the defense that stands in front of it."""

    asset: Piece
    defense: Piece | None = None

    @property
    def front(self) -> Piece:
        return self.defense or self.asset


class Side(Struct):
    """One player's half of the table. All of it is public: there are no hands."""

    stacks: list[Stack] = []
    drawn: list[Piece] = []
    has_drawn: bool = False

    @property
    def score(self) -> int:
        return sum(2 if stack.defense else 1 for stack in self.stacks)


class GuardianState(State, kw_only=True):
    level_name: str
    always_draws_two: bool
    deck: list[str]
    is_shuffled: bool = False
    discards: list[Piece] = []
    sides: list[Side]

    @property
    def level(self) -> Level:
        return LEVELS[self.level_name]


def opponent(seat: int) -> int:
    return 1 - seat
