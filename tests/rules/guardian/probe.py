"""What the suites that run over every game need to know of this one's state."""

from games.rulesets.guardian.levels import LEVELS

OPTIONS = [*({"level": level} for level in LEVELS), {"level": "grade-2-up", "draws": "two"}]


def deck_size(seats, options):
    return 50


def all_cards(state):
    pieces = list(state.discards)
    for side in state.sides:
        pieces += side.drawn
        pieces += [
            piece for stack in side.stacks for piece in (stack.asset, stack.defense) if piece
        ]
    return [*state.deck, *(piece.card for piece in pieces)]


def unknown_pieces(state, seat):
    return set()


def rearrange_unknown(state, seat, rng):
    rng.shuffle(state.deck)
