"""Rules of thumb for the bots. The unit is one card fewer in hand."""

from games.engine import Move, Rating, View
from games.rulesets.cyberuno import legality
from games.rulesets.cyberuno.board import Board
from games.rulesets.cyberuno.cards import CARDS, Defense, Effect, UnoCard
from games.rulesets.cyberuno.state import CAUGHT_DRAWS, MISSED_TURN_COST, team

PER_POINT = 0.01  # a costly card is worth shedding first
SAME_COLOUR = 0.1  # for each card in hand that the colour suits
SAVED_FOR_LATER = 0.9  # a card that goes on anything is best kept until nothing else does
BLUFF_RISK = 2.0
DANGER_BELOW = 3
LIKELY_BLUFF_FROM = 6


def rate(view: View[Board], move: Move) -> Rating:
    board = view.board
    if move == legality.CALL_UNO:
        return Rating(gain=CAUGHT_DRAWS)
    if move == legality.CALL_BLUFF and board.pending_seat is not None:
        return Rating(harm=1 if board.hands[board.pending_seat].size >= LIKELY_BLUFF_FROM else -1)
    if move.piece is None:
        return Rating(harm=0 if move.seat is None else CAUGHT_DRAWS)

    card = next(CARDS[piece.card] for piece in board.hand if piece.id == move.piece)
    rest = [CARDS[piece.card] for piece in board.hand if piece.id != move.piece]
    colour = move.choice or card.suit or board.colour
    gain = 1 + SAME_COLOUR * sum(each.suit == colour for each in rest)
    gain += CAUGHT_DRAWS * (move.verb == legality.PLAY_AND_CALL)
    gain += _worth_of_timing(view, card, rest)
    if card.effect is Effect.SWAP and move.seat is not None:
        gain += 2 * (len(rest) - board.hands[move.seat].size)
    return Rating(gain, _harm(view, card))


def _worth_of_timing(view: View[Board], card: UnoCard, rest: list[UnoCard]) -> float:
    board = view.board
    top = CARDS[board.top.card]
    if board.is_under_attack:
        return board.penalty - isinstance(card, Defense) / 2
    worth = PER_POINT * card.cost
    if card.effect is Effect.BLUFF and any(legality.matches(c, top, board.colour) for c in rest):
        worth -= BLUFF_RISK
    theirs = sum(
        hand.size for seat, hand in enumerate(board.hands) if team(seat) != team(view.seat)
    )
    if not card.suit and theirs >= DANGER_BELOW:
        worth -= SAVED_FOR_LATER + PER_POINT * card.cost / 2
    return worth


def _harm(view: View[Board], card: UnoCard) -> float:
    """It is negative when everyone in between is out, and a teammate would be hit."""
    hands = view.board.hands
    following = ((view.seat + step) % len(hands) for step in range(1, len(hands) + 1))
    victim = next(seat for seat in following if hands[seat].size)
    skip = 0.5 + PER_POINT * MISSED_TURN_COST if card.effect is Effect.SKIP else 0
    harm = skip + card.draws / 8
    return harm if team(victim) != team(view.seat) else -4 * harm
