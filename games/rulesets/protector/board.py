from msgspec import Struct

from games.engine import Piece
from games.rulesets.protector.state import WINNING_SCORE, Network, ProtectorState, opponent


class Board(Struct, frozen=True):
    """The table from one seat."""

    hand: list[Piece]
    opponent_hand_size: int
    mine: Network
    theirs: Network
    deck_size: int
    discard_size: int
    discards: list[str]
    top_discard: Piece | None
    starter: int
    turn: int
    plays: int
    plays_left: int
    winning_score: int
    round_cap: int


def board_for(state: ProtectorState, seat: int) -> Board:
    return _board(state, seat, hand=state.hands[seat])


def public_board_for(state: ProtectorState, seat: int) -> Board:
    return _board(state, seat, hand=[])


def _board(state: ProtectorState, seat: int, *, hand: list[Piece]) -> Board:
    return Board(
        hand=hand,
        opponent_hand_size=len(state.hands[opponent(seat)]),
        mine=state.networks[seat],
        theirs=state.networks[opponent(seat)],
        deck_size=len(state.deck),
        discard_size=len(state.discards),
        discards=[piece.card for piece in state.discards],
        top_discard=state.discards[-1] if state.discards else None,
        starter=state.starter,
        turn=state.turn.seat,
        plays=state.turn.plays,
        plays_left=state.turn.plays_left,
        winning_score=WINNING_SCORE,
        round_cap=state.round_cap,
    )
