"""What the suites that run over every game need to know of this one's state."""

from tests.rules.hidden import redeal

OPTIONS = [{}, {"deal_cap": 1, "calls": "timed", "missed_turns": "free"}]


def deck_size(seats, options):
    return 111


def all_cards(state):
    deal = state.deal
    return [*deal.deck, *(piece.card for zone in (deal.discards, *deal.hands) for piece in zone)]


def unknown_pieces(state, seat):
    hidden = {piece.id for hand in _other_hands(state, seat) for piece in hand}
    return hidden - set(state.deal.seen[seat])


def rearrange_unknown(state, seat, rng):
    deal = state.deal
    redeal(deal.deck, _other_hands(state, seat), rng, known=deal.seen[seat])
    if deal.pending and deal.pending.seat != seat:
        deal.pending.was_bluff = not deal.pending.was_bluff
    if deal.drawn and deal.turn != seat:
        deal.drawn = deal.hands[deal.turn][-1]


def _other_hands(state, seat):
    return [hand for each, hand in enumerate(state.deal.hands) if each != seat]
