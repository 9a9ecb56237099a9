"""What the suites that run over every game need to know of this one's state."""

from games.engine import Piece

OPTIONS = [{}, {"round_cap": 3}]


def all_cards(state):
    zones = [state.discards, *state.hands]
    for network in state.networks:
        zones += [network.assets, network.defenses, network.attacks]
    return [*state.deck, *(piece.card for zone in zones for piece in zone)]


def unknown_pieces(state, seat):
    return {piece.id for piece in state.hands[1 - seat]}


def rearrange_unknown(state, seat, rng):
    hand = state.hands[1 - seat]
    cards = [*state.deck, *(piece.card for piece in hand)]
    rng.shuffle(cards)
    hand[:] = [Piece(piece.id, cards.pop()) for piece in hand]
    state.deck = cards
