"""What counts in a position. Cards are too many to weigh one by one, so their traits are."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache

from games.engine import Judge, Standing
from games.rulesets.realm.card_types import Operator, Realm, RealmCard
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.legality import CHAIN, has_foothold
from games.rulesets.realm.resources import can_pay, less
from games.rulesets.realm.state import BLUE, MOST_SCP_PER_ATTACK, RED, RealmState, Step, opponent
from games.rulesets.realm.vocabulary import Phase, Verb
from games.rulesets.realm.wording import TEAMS

Features = defaultdict[str, float]

ENOUGH_RESOURCES = (2, 4, 7, 11)
LOW_SCP = (6, 10, 15)

_TEAMS = list(TEAMS)
_WORTH_WEIGHING = (Verb.DRAIN, Verb.DAMAGE, Verb.PRIME, Verb.DRAW, Verb.RESTORE, Verb.REMOVE)


class RealmJudge(Judge[RealmState]):
    stages = (1, 3, 6, 10)
    turns_ahead = 1
    budget = 400

    def turn(self, state: RealmState) -> Hashable:
        return state.turn, state.step is Step.MULLIGAN

    def can_plan(self, state: RealmState, seat: int) -> bool:
        return state.turn == seat and state.step is not Step.MULLIGAN

    def time_left(self, state: RealmState) -> float:
        return state.round_cap - state.round + 1

    def standings(self, state: RealmState, viewer: int) -> dict[int, Standing]:
        standings = {}
        for seat, team in enumerate(_TEAMS):
            features: Features = defaultdict(float)
            _add_table(features, state, seat)
            _add_hand(features, state, seat)
            (_add_gauge if seat == BLUE else _add_progress)(features, state)
            role = f"{team}, {'to play' if seat == state.turn else 'waiting'}"
            standings[seat] = Standing(role, {f"{team}: {k}": v for k, v in features.items()})
        return standings


def _add_gauge(features: Features, state: RealmState) -> None:
    features["constant"], features["scp"] = 1, state.scp
    for level in LOW_SCP:
        features[f"scp below {level}"] = max(0, level - state.scp)
    for asset in (side := state.sides[BLUE]).assets:
        features["compromised"] += asset.is_compromised
        features["scp at stake"] += asset.card.loss / max(1, side.health_of(asset))

    # Each guard is worth what it has yet to stop.
    guards = {each.card for each in side.placed if each.card.answer}
    coming = state.supplies[RED].deck
    for slug in set(coming):
        for answer in guards.intersection(CARDS[slug].countered_by):
            features[f"deck that it {_manner(answer)}"] += 10 * coming.count(slug) / len(coming)


def _add_progress(features: Features, state: RealmState) -> None:
    features["payload"] = state.sides[RED].payload
    features["foothold"] = has_foothold(state)
    following = CHAIN[state.chain + 1 : state.chain + 2] if state.chain is not None else []
    features["holds the next phase"] = any(
        CARDS[piece.card].phase in following for piece in state.supplies[RED].hand
    )


def _add_table(features: Features, state: RealmState, seat: int) -> None:
    side = state.sides[seat]
    for placed in side.placed:
        for name, amount in _traits_in_play(placed.card):
            features[name] += amount
        if isinstance(placed.card, Operator):
            features["operators' health"] += side.health_of(placed)
        else:
            features["damage"] += placed.damage
    usable = less(side.capacity, side.locked)
    for level in ENOUGH_RESOURCES:
        features[f"resources up to {level}"] = min(level, sum(usable))
    features["colors"] = sum(map(bool, usable))


def _add_hand(features: Features, state: RealmState, seat: int) -> None:
    side, theirs = state.sides[seat], state.sides[opponent(seat)]
    usable, free = less(side.capacity, side.locked), side.free
    guards = {each.card for each in theirs.placed if each.card.answer}
    is_inside = has_foothold(state)
    for piece in state.supplies[seat].hand:
        card = CARDS[piece.card]
        if isinstance(card, Realm):
            features["holds realms"] += 1
            features["holds a realm that it needs"] = sum(usable) < ENOUGH_RESOURCES[1]
            continue
        answers = [_manner(each) for each in guards.intersection(card.countered_by)]
        if "bars" in answers:
            features["holds barred cards"] += 1
            continue
        for name, amount in _traits_in_hand(card):
            features[name] += amount
        features["holds softened cards"] += bool(answers)
        features["holds cards that it cannot pay for"] += not can_pay(usable, card.cost)
        if card.is_reaction:
            features["reactions ready"] += can_pay(free, card.cost)
        elif card.phase is Phase.OBJECTIVES and not is_inside:
            features["holds objectives with no foothold"] += 1


def _manner(card: RealmCard) -> str:
    return card.answer.manner.name.lower() if card.answer else ""


@cache
def _traits_in_play(card: RealmCard) -> list[tuple[str, float]]:
    traits: dict[str, float] = {
        f"{card.kind} in play": 1,
        "attack": min(card.attack, MOST_SCP_PER_ATTACK),
        "auras": sum(card.auras.values()),
        **{f"{verb.name.lower()} each turn": amount for verb, amount in card.each_turn.items()},
    }
    return [(name, amount) for name, amount in traits.items() if amount]


@cache
def _traits_in_hand(card: RealmCard) -> list[tuple[str, float]]:
    traits: dict[str, float] = {
        "holds cards": 1,
        "holds costs": card.cost.total,
        "holds attack": min(card.attack, MOST_SCP_PER_ATTACK),
        "holds effects for each turn": sum(card.each_turn.values()),
        f"holds a card that {_manner(card)}": card.answer is not None,
        **{f"holds {verb.name.lower()}": card.effects.get(verb, 0) for verb in _WORTH_WEIGHING},
    }
    return [(name, amount) for name, amount in traits.items() if amount]
