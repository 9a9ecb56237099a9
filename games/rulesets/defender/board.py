from msgspec import Struct

from games.engine import Piece
from games.rulesets.defender.card_types import DefenderCard, Defense
from games.rulesets.defender.network import Network
from games.rulesets.defender.state import (
    HAND_LIMIT,
    PLAYS,
    WINNING_SCORE,
    DefenderState,
    Hit,
    Phase,
)


class Player(Struct, frozen=True):
    """What everybody knows of one player."""

    network: Network
    points: dict[int, int]
    """By piece: what it scores as things stand."""
    rows: dict[int, str]
    """By piece: where it lies, if it is not attached."""
    gains: int
    losses: int
    free_slots: int
    is_dark: bool
    is_offline: bool
    hand_size: int
    deck_size: int
    discards: list[str]
    top_discard: Piece | None


class Board(Struct, frozen=True):
    """The table from one seat."""

    seat: int
    hand: list[Piece]
    players: list[Player]
    starter: int
    shares_deck: bool
    phase: Phase
    turn: int | None
    plays: int
    plays_left: int
    has_swept: bool
    hit: Hit | None
    hand_limit: int
    winning_score: int
    round_cap: int
    is_last_round: bool

    @property
    def mine(self) -> Network:
        return self.players[self.seat].network


def _row(card: DefenderCard) -> str:
    if card.is_hostile:
        return "attacks"
    return "defenses" if isinstance(card, Defense) else "assets"


def board_for(state: DefenderState, seat: int) -> Board:
    return _board(state, seat, hand=state.supplies[seat].hand)


def public_board_for(state: DefenderState, seat: int) -> Board:
    return _board(state, seat, hand=[])


def _board(state: DefenderState, seat: int, *, hand: list[Piece]) -> Board:
    turn = state.turn if state.phase in (Phase.PLAYING, Phase.DISCARDING) else None
    return Board(
        seat=seat,
        hand=hand,
        players=[
            Player(
                network=network,
                points={each.piece.id: network.points_of(each) for each in network.placed},
                rows={each.piece.id: _row(each.card) for each in network.placed},
                gains=network.gains,
                losses=network.losses,
                free_slots=network.free_slots,
                is_dark=network.is_dark,
                is_offline=network.is_offline,
                hand_size=len(supply.hand),
                deck_size=len(supply.deck),
                discards=[piece.card for piece in supply.discards],
                top_discard=supply.discards[-1] if supply.discards else None,
            )
            for network, supply in zip(state.networks, state.supplies, strict=True)
        ],
        starter=state.starter,
        shares_deck=state.shares_deck,
        phase=state.phase,
        turn=turn.seat if turn else None,
        plays=PLAYS,
        plays_left=turn.plays_left if turn else 0,
        has_swept=turn.has_swept if turn else False,
        hit=state.hit,
        hand_limit=HAND_LIMIT,
        winning_score=WINNING_SCORE + state.tie_break,
        round_cap=state.round_cap,
        is_last_round=state.is_last_round,
    )
