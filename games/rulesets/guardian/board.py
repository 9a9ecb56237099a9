from msgspec import Struct

from games.engine import Piece
from games.rulesets.guardian.state import GuardianState, Side, opponent


class Board(Struct, frozen=True):
    """The table from one seat."""

    mine: Side
    theirs: Side
    deck_size: int
    top_discard: Piece | None
    matches_icons: bool


def board_for(state: GuardianState, seat: int) -> Board:
    return Board(
        mine=state.sides[seat],
        theirs=state.sides[opponent(seat)],
        deck_size=len(state.deck),
        top_discard=state.discards[-1] if state.discards else None,
        matches_icons=state.level.matches_icons,
    )
