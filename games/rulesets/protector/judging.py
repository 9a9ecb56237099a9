"""What counts in a position. A hand is drawn afresh each turn, so only the odds of a card do."""

from collections import Counter
from collections.abc import Hashable, Mapping

from games.engine import Judge, Standing
from games.rulesets.protector.card_types import Attack, Defense
from games.rulesets.protector.cards import CARDS
from games.rulesets.protector.state import (
    HAND_SIZE,
    WINNING_SCORE,
    Network,
    ProtectorState,
)

CARDS_AHEAD = 3 * HAND_SIZE
GROWTH = 0.5  # points a round, that a network tends to add each round

_DEFENSES = [slug for slug, card in CARDS.items() if isinstance(card, Defense)]
_COUNTER = {slug: card.countered_by[0].slug for slug, card in CARDS.items() if card.countered_by}
_FAMILY = {
    slug: f"breaks {card.breaks.slug}" if card.breaks else f"barred by {_COUNTER[slug]}"
    for slug, card in CARDS.items()
    if isinstance(card, Attack)
}
_FAMILY |= {
    slug: "asset" if CARDS[slug].points_per_round else slug for slug in CARDS.keys() - _FAMILY
}


class ProtectorJudge(Judge[ProtectorState]):
    stages = (1, 2, 4, 8)
    turns_ahead = 1
    budget = 300

    def turn(self, state: ProtectorState) -> Hashable:
        return state.turn.seat

    def can_plan(self, state: ProtectorState, seat: int) -> bool:
        return True

    def time_left(self, state: ProtectorState) -> float:
        rounds = min(map(_rounds_to_win, state.networks))
        return min(rounds, state.round_cap - state.round + 1) if state.round_cap else rounds

    def standings(self, state: ProtectorState, viewer: int) -> dict[int, Standing]:
        odds = _copies_in_a_hand(state)
        return {seat: _standing(state, seat, odds) for seat in (0, 1)}


def _rounds_to_win(network: Network) -> float:
    """The root of: rounds * pace + GROWTH * rounds² / 2 = the points that it lacks."""
    pace = max(-1, len(network.assets) - len(network.attacks))
    lacking = max(0, WINNING_SCORE - network.score)
    return float(((pace**2 + 2 * GROWTH * lacking) ** 0.5 - pace) / GROWTH)


def _copies_in_a_hand(state: ProtectorState) -> Mapping[str, float]:
    """Of each family, in the hands that are soon to be played."""
    coming = state.deck + [piece.card for hand in state.hands for piece in hand]
    copies = dict.fromkeys(_FAMILY.values(), 0.0)
    each = HAND_SIZE / max(CARDS_AHEAD, len(coming))
    for slug, count in Counter(coming).items():
        copies[_FAMILY[slug]] += each * count
    if len(coming) < CARDS_AHEAD:
        for piece in state.discards:
            copies[_FAMILY[piece.card]] += each * (CARDS_AHEAD - len(coming)) / len(state.discards)
    return copies


def _standing(state: ProtectorState, seat: int, odds: Mapping[str, float]) -> Standing:
    network = state.networks[seat]
    assets, attacks = len(network.assets), len(network.attacks)
    pace = assets - attacks
    features: dict[str, float] = {
        "constant": 1,
        "score": network.score,
        "assets": assets,
        "no assets": not assets,
        "no assets to break": (not assets) * odds["hardware-failure"],
        "attacks": attacks,
        "points below zero": max(0, -network.score - pace),
        "points below zero next round": max(0, -network.score - 2 * pace),
        "rounds to win": _rounds_to_win(network),
        "is about to win": network.score + pace >= WINNING_SCORE,
        "cards raided": HAND_SIZE - len(state.hands[seat]),
        "assets coming": odds["asset"],
    }
    guarded = [piece.card for piece in network.defenses]
    hits = [_COUNTER[piece.card] for piece in network.attacks]
    exposure = cures = piled_up = spares = breakers = 0.0
    for defense in _DEFENSES:
        if defense in guarded:
            features[defense] = 1
            breakers += odds.get(f"breaks {defense}", 0)
            spares += odds[defense]
        else:
            count = features[f"attacks that {defense} clears"] = hits.count(defense)
            exposure += odds[f"barred by {defense}"]
            cures += count * odds[defense]
            piled_up += max(0, count - 1)
    features |= {
        "attacks coming": exposure,
        "cures coming": cures,
        "attacks piled up": piled_up,
        "breakers coming": breakers,
        "spare defenses coming": spares,
    }
    order = "first" if seat == state.starter else "second"
    return Standing(f"{order}, {'to play' if seat == state.turn.seat else 'waiting'}", features)
