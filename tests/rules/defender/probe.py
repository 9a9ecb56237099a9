"""What the suites that run over every game need to know of this one's state."""

from tests.rules.hidden import redeal

OPTIONS = [{}, {"decks": "custom"}, {"decks": "shared"}, {"decks": "shared-whole", "round_cap": 5}]


def deck_size(seats, options):
    return {"shared": 50, "shared-whole": 55}.get(options.get("decks"), 55 * seats)


def all_cards(state):
    """Each with its owner, since a card must also never change decks."""
    cards = [(state.hit.owner, state.hit.piece.card)] if state.hit else []
    for seat, supply in enumerate(state.supplies):
        cards += [(seat, card) for card in supply.deck]
        cards += [(seat, piece.card) for piece in supply.hand + supply.discards]
        cards += [(placed.owner, placed.piece.card) for placed in state.networks[seat].placed]
    return cards


def unknown_pieces(state, seat):
    others = (supply for each, supply in enumerate(state.supplies) if each != seat)
    return {piece.id for supply in others for piece in supply.hand}


def rearrange_unknown(state, seat, rng):
    for each, supply in enumerate(state.supplies):
        redeal(supply.deck, [] if each == seat else [supply.hand], rng)
