"""What the suites that run over every game need to know of this one's state."""

from games.rulesets.realm.decks import TIERS
from tests.rules.hidden import redeal

OPTIONS = [
    {"blue": blue, "red": red, "mode": mode}
    for mode in ("demo", "full")
    for blue in TIERS["blue"]
    for red in TIERS["red"]
]


def deck_size(seats, options):
    if options["mode"] == "demo":
        return 80
    return sum(54 * (1 + tiers.index(options[team])) for team, tiers in TIERS.items())


def all_cards(state):
    pieces = [action.piece for action in state.actions if action.deed == "play"]
    for supply, side in zip(state.supplies, state.sides, strict=True):
        pieces += [*supply.hand, *supply.discards, *(placed.piece for placed in side.placed)]
    return [*(card for each in state.supplies for card in each.deck), *(p.card for p in pieces)]


def unknown_pieces(state, seat):
    theirs = state.supplies[1 - seat]
    return {piece.id for piece in theirs.hand} - set(theirs.seen)


def rearrange_unknown(state, seat, rng):
    rng.shuffle(state.supplies[seat].deck)
    theirs = state.supplies[1 - seat]
    top = [theirs.deck.pop() for _ in range(theirs.deck_seen)]
    redeal(theirs.deck, [theirs.hand], rng, known=theirs.seen)
    theirs.deck += reversed(top)
