"""A whole state that fits one seat's view."""

from games.engine import Rng, View
from games.engine.imagining import REAL_PIECES, filled_hand, pile, reopen_prompts, unseen_cards
from games.rulesets.cyberuno import legality
from games.rulesets.cyberuno.board import Board
from games.rulesets.cyberuno.cards import CARDS
from games.rulesets.cyberuno.state import Deal, Play, Settings, UnoState

HONESTY = 0.8
"""How often a Windows Update is assumed to come from a hand with no match, whatever the odds."""

_DECK = {slug: card.copies for slug, card in CARDS.items()}


def imagine(view: View[Board], rng: Rng) -> UnoState:
    board, seats = view.board, len(view.board.hands)
    asked = {offer.kind for offer in view.prompts}
    deal = Deal(
        board.deal,
        deck=[],
        seen=[[] for _ in range(seats)],
        colour=board.colour,
        turn=board.turn,
        drawn=board.hand[-1] if legality.DRAWN in asked else None,
        penalty=board.penalty,
        calling=view.seat if legality.CALL in asked else None,
        uncalled=[seat for seat, hand in enumerate(board.hands) if hand.forgot_to_call],
    )
    state = UnoState(
        rng=Rng(rng.next()),
        round=view.round,
        round_cap=board.round_cap,
        pieces_made=REAL_PIECES,
        settings=Settings(
            board.starting_points, board.deal_cap, board.charges_missed_turns, board.is_timed
        ),
        points=board.points.copy(),
        deal=deal,
        turns_taken=(view.round - 1) * seats,
    )
    deal.discards = pile(state, board.discards, board.top)
    deal.seen[view.seat] = [piece.id for hand in board.hands for piece in hand.seen]
    _deal_unseen(state, view, rng)
    if board.pending_seat is not None:
        deal.pending = _pending(deal, view, board.pending_seat)
    if legality.CATCH in asked:
        deal.catchers = [view.seat]
    reopen_prompts(state, view, legality.owed_prompts(deal))
    return state


def _deal_unseen(state: UnoState, view: View[Board], rng: Rng) -> None:
    board, deal = view.board, state.deal
    known = [
        board.hand if seat == view.seat else each.seen for seat, each in enumerate(board.hands)
    ]
    seen = [piece.card for hand in known for piece in hand]
    count = board.deck_size + sum(hand.size for hand in board.hands) - len(seen)
    deal.deck = unseen_cards(_DECK, seen + board.discards, count, rng)
    if board.to_match and board.pending_seat is not None and rng.happens(HONESTY):
        seat = board.pending_seat
        matches = legality.playable_on(*board.to_match) - legality.COLOURLESS
        deal.deck.sort(key=lambda card: card not in matches)
        known[seat] = filled_hand(state, known[seat], board.hands[seat].size, deal.deck)
        rng.shuffle(deal.deck)
    deal.hands = [
        filled_hand(state, pieces, hand.size, deal.deck)
        for pieces, hand in zip(known, board.hands, strict=True)
    ]


def _pending(deal: Deal, view: View[Board], seat: int) -> Play:
    """While its player is still calling UNO, the view does not say who will have to answer."""
    board = view.board
    asking = deal.opponents(seat) if seat in view.waiting_for else view.waiting_for.copy()
    if board.to_match is None:
        return Play(seat, board.top, aimed_at=asking[0], asking=asking[:1])
    was_on, colour = board.to_match
    was_bluff = legality.holds_match(deal.hands[seat], CARDS[was_on], colour)
    return Play(seat, board.top, was_bluff=was_bluff, to_match=board.to_match, asking=asking)
