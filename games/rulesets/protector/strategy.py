"""Rules of thumb for the bots, tuned by simulation. The unit is one point a round, for good."""

from functools import cache

from games.engine import Card, Move, Rating
from games.rulesets.protector.board import Board
from games.rulesets.protector.card_types import Asset, Attack, Defense, Effect, Mishap
from games.rulesets.protector.cards import CARDS

ASSET = 1.0
ATTACK = 0.55  # less than an asset, because a defense will clear it sooner or later
SHIELD = 0.06  # for each copy of an attack that a defense keeps out
SHIELD_FADE = 0.6  # the share of that which is gone by the last round
RAID = 0.85
BREAKAGE = 1.15


def rate(board: Board, move: Move) -> Rating:
    if move.piece is None:
        return Rating()
    card = next(CARDS[piece.card] for piece in board.hand if piece.id == move.piece)
    match card:
        case Asset():
            return Rating(gain=ASSET)
        case Defense():
            cleared = len(board.mine.attacks_stopped_by(card))
            return Rating(gain=cleared * ATTACK + _shield_value(board, card))
        case Attack(breaks=Defense() as defense):
            return Rating(harm=ATTACK + _opening_value(board, defense))
        case Mishap(absorbed_by=Defense() as defense) if board.theirs.defense(defense):
            return Rating(harm=_opening_value(board, defense))
        case Mishap():
            return Rating(harm=BREAKAGE if card.effect is Effect.DISCARD_ASSET else RAID)
    return Rating(harm=ATTACK)


@cache
def _barred_by(defense: Card) -> list[Card]:
    return [
        card
        for card in CARDS.values()
        if isinstance(card, Attack) and defense in card.countered_by and not card.breaks
    ]


def _shield_value(board: Board, defense: Card) -> float:
    progress = min(1, max(board.mine.score, board.theirs.score) / board.winning_score)
    copies = sum(card.copies for card in _barred_by(defense))
    return SHIELD * copies * (1 - SHIELD_FADE * progress)


def _opening_value(board: Board, defense: Card) -> float:
    """Removing a defense is worth more with the attacks that it bars ready in hand."""
    barred = _barred_by(defense)
    ready = sum(CARDS[piece.card] in barred for piece in board.hand)
    return _shield_value(board, defense) + ATTACK * min(ready, board.plays_left - 1)
