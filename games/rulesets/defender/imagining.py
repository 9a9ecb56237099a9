"""A whole state that fits one seat's view. A player's own deck is taken for a starter deck."""

from collections import Counter

from games.engine import Rng, View
from games.engine.imagining import (
    REAL_PIECES,
    copy_of,
    filled_hand,
    pile,
    reopen_prompts,
    unseen_cards,
)
from games.rulesets.defender.board import Board
from games.rulesets.defender.dealing import ODD_CARDS
from games.rulesets.defender.decks import STARTER
from games.rulesets.defender.prompts import owed_prompts
from games.rulesets.defender.state import WINNING_SCORE, DefenderState, Phase, Supply, Turn


def imagine(view: View[Board], rng: Rng) -> DefenderState | None:
    board, seats = view.board, len(view.board.players)
    if board.phase is Phase.SETTING_UP:
        return None
    state = DefenderState(
        rng=Rng(rng.next()),
        round=view.round,
        round_cap=board.round_cap,
        pieces_made=REAL_PIECES,
        supplies=[],
        networks=[copy_of(player.network) for player in board.players],
        starter=board.starter,
        shares_deck=board.shares_deck,
        phase=board.phase,
        hit=board.hit and copy_of(board.hit),
        # Whoever is not being waited for is taken to have no Event that they want to play yet.
        passed=[seat for seat in range(seats) if seat not in (view.seat, *view.waiting_for)],
        is_last_round=board.is_last_round,
        tie_break=board.winning_score > WINNING_SCORE,
    )
    if board.turn is None:
        state.turns_begun = seats
        state.owing = [board.hit.owner] if board.hit else view.waiting_for.copy()
    else:
        state.turns_begun = (board.turn - board.starter) % seats + 1
        state.turn = Turn(board.turn, board.plays_left, board.has_swept)

    for seat, deck in enumerate(_unseen_by_seat(board, rng)):
        player, known = board.players[seat], board.hand if seat == view.seat else []
        hand = filled_hand(state, known, player.hand_size, deck)
        state.supplies.append(Supply(deck, hand, pile(state, player.discards, player.top_discard)))
    reopen_prompts(state, view, owed_prompts(state))
    return state


def _unseen_by_seat(board: Board, rng: Rng) -> list[list[str]]:
    seen = [_seen_of(board, seat) for seat in range(len(board.players))]
    counts = [player.deck_size + player.hand_size for player in board.players]
    counts[board.seat] -= len(board.hand)
    if not board.shares_deck:
        return [unseen_cards(STARTER, *each, rng) for each in zip(seen, counts, strict=True)]

    deck, all_seen = Counter(STARTER), seen[0] + seen[1]
    if len(all_seen) + sum(counts) < deck.total():
        deck.subtract(ODD_CARDS)
    both = unseen_cards(deck, all_seen, sum(counts), rng)
    return [both[: counts[0]], both[counts[0] :]]


def _seen_of(board: Board, owner: int) -> list[str]:
    in_play = (placed for player in board.players for placed in player.network.placed)
    pieces = [placed.piece for placed in in_play if placed.owner == owner]
    if owner == board.seat:
        pieces += board.hand
    if board.hit and board.hit.owner == owner:
        pieces.append(board.hit.piece)
    return [*(piece.card for piece in pieces), *board.players[owner].discards]
