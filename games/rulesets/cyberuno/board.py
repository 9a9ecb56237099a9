from msgspec import Struct

from games.engine import Piece
from games.rulesets.cyberuno.state import UnoState


class Hand(Struct, frozen=True):
    """Somebody's hand from the outside."""

    size: int
    seen: list[Piece]
    forgot_to_call: bool


class Board(Struct, frozen=True):
    """The table from one seat."""

    hand: list[Piece]
    hands: list[Hand]
    discards: list[str]
    top: Piece
    colour: str
    deck_size: int
    turn: int
    penalty: int
    pending_seat: int | None
    """Whose Phishing or Windows Update is waiting for an answer."""
    to_match: tuple[str, str] | None
    is_under_attack: bool
    """Whether the top card is waiting for this seat to stop it or suffer it."""
    points: list[int]
    starting_points: int
    deal: int
    deal_cap: int
    round_cap: int
    charges_missed_turns: bool
    is_timed: bool


def board_for(state: UnoState, seat: int) -> Board:
    return _board(state, seat, hand=state.deal.hands[seat], seen=state.deal.seen[seat])


def public_board_for(state: UnoState, seat: int) -> Board:
    return _board(state, seat, hand=[], seen=[])


def _board(state: UnoState, seat: int, *, hand: list[Piece], seen: list[int]) -> Board:
    deal = state.deal
    is_phished = deal.pending is not None and deal.pending.aimed_at == seat
    return Board(
        hand=hand,
        hands=[
            Hand(len(held), [piece for piece in held if piece.id in seen], each in deal.uncalled)
            for each, held in enumerate(deal.hands)
        ],
        discards=[piece.card for piece in deal.discards],
        top=deal.discards[-1],
        colour=deal.colour,
        deck_size=len(deal.deck),
        turn=deal.turn,
        penalty=deal.penalty,
        pending_seat=deal.pending.seat if deal.pending else None,
        to_match=deal.pending.to_match if deal.pending else None,
        is_under_attack=is_phished or (deal.penalty > 0 and deal.turn == seat),
        points=state.points,
        starting_points=state.settings.points,
        deal=deal.number,
        deal_cap=state.settings.deal_cap,
        round_cap=state.round_cap,
        charges_missed_turns=state.settings.charges_missed_turns,
        is_timed=state.settings.is_timed,
    )
