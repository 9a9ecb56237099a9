"""What the suites that run over every game need to know of this one's state."""

from tests.rules.hidden import redeal

OPTIONS = [{}, {"round_cap": 3}]


def deck_size(seats, options):
    return 54


def all_cards(state):
    zones = [state.discards, *state.hands]
    for network in state.networks:
        zones += [network.assets, network.defenses, network.attacks]
    return [*state.deck, *(piece.card for zone in zones for piece in zone)]


def unknown_pieces(state, seat):
    return {piece.id for piece in state.hands[1 - seat]}


def rearrange_unknown(state, seat, rng):
    redeal(state.deck, [state.hands[1 - seat]], rng)
