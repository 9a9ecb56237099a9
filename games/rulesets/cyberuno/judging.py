"""What counts in a position."""

from collections import defaultdict
from collections.abc import Hashable
from math import log1p

from games.engine import Judge, Standing
from games.rulesets.cyberuno.cards import CARDS, Data, Effect
from games.rulesets.cyberuno.legality import answers_to, playable_on
from games.rulesets.cyberuno.state import UnoState, team

POINTS_UNIT = 100


class UnoJudge(Judge[UnoState]):
    stages = (1, 3, 7)
    turns_ahead = 2
    budget = 300

    def turn(self, state: UnoState) -> Hashable:
        return state.deal.number, state.turns_taken

    def can_plan(self, state: UnoState, seat: int) -> bool:
        return False

    def time_left(self, state: UnoState) -> float:
        return min(sum(map(len, state.deal.hands[side::2])) for side in (0, 1))

    def standings(self, state: UnoState, viewer: int) -> dict[int, Standing]:
        return {side: _standing(state, side) for side in (0, 1)}


def _standing(state: UnoState, side: int) -> Standing:
    deal, features = state.deal, defaultdict[str, float](float, constant=1)
    held = [CARDS[piece.card] for hand in deal.hands[side::2] for piece in hand]
    points = max(0, state.points[side]) / POINTS_UNIT
    features["points"], features["log of points"] = points, log1p(points)
    cards = len(held)
    for card in held:
        features["cost"] += card.cost / POINTS_UNIT
        if not isinstance(card, Data):
            features[f"holds {card.design}"] += 1
    if any(card.effect is Effect.SWAP for card in held):
        features["can swap"], features["log of cards to swap"] = 1, log1p(cards)

    is_to_play = team(deal.turn) == side
    if is_to_play:
        hand, top = [piece.card for piece in deal.hands[deal.turn]], deal.discards[-1].card
        if not deal.penalty:
            features["cannot play"] = playable_on(top, deal.colour).isdisjoint(hand)
        elif answers_to(top).isdisjoint(hand):
            cards += deal.penalty
        else:
            features["penalty that it can answer"] = deal.penalty
    features["cards"], features["log of cards"] = cards, log1p(cards)
    features["holds the color"] = any(card.suit == deal.colour for card in held)
    features["colors"] = len({card.suit for card in held if card.suit})

    is_last = state.round_cap or deal.number == state.settings.deal_cap
    when = "last deal" if is_last else "earlier deal"
    return Standing(f"{when}, {'to play' if is_to_play else 'waiting'}", features)
