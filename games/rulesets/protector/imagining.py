"""A whole state that fits one seat's view."""

from games.engine import Ask, Rng, View
from games.engine.imagining import (
    REAL_PIECES,
    copy_of,
    filled_hand,
    pile,
    reopen_prompts,
    unseen_cards,
)
from games.rulesets.protector.board import Board
from games.rulesets.protector.cards import CARDS
from games.rulesets.protector.state import WINNING_SCORE, ProtectorState, Turn
from games.rulesets.protector.turns import PLAY_PROMPT

_DECK = {slug: card.copies for slug, card in CARDS.items()}


def imagine(view: View[Board], rng: Rng) -> ProtectorState:
    board = view.board
    networks = [board.mine, board.theirs]
    in_play = [piece for each in networks for piece in each.assets + each.defenses + each.attacks]
    seen = [*(piece.card for piece in board.hand + in_play), *board.discards]
    state = ProtectorState(
        rng=Rng(rng.next()),
        round=view.round,
        round_cap=board.round_cap,
        pieces_made=REAL_PIECES,
        deck=unseen_cards(_DECK, seen, board.deck_size + board.opponent_hand_size, rng),
        hands=[board.hand.copy()],
        networks=[copy_of(each) for each in networks],
        starter=board.starter,
        turn=Turn(board.turn, board.plays, played=[""] * (board.plays - board.plays_left)),
        tie_break=all(each.score >= WINNING_SCORE for each in networks),
    )
    state.discards = pile(state, board.discards, board.top_discard)
    state.hands.append(filled_hand(state, [], board.opponent_hand_size, state.deck))
    if view.seat == 1:
        state.hands.reverse()
        state.networks.reverse()
    reopen_prompts(state, view, [Ask(board.turn, PLAY_PROMPT)])
    return state
