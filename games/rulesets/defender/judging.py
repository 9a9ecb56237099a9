"""What counts in a position. Another player's hand counts only by the odds of what is in it."""

from collections import Counter, defaultdict
from collections.abc import Hashable

from games.engine import Judge, Standing
from games.rulesets.defender.card_types import (
    Asset,
    Attack,
    DefenderCard,
    Defense,
    Effect,
    Remedy,
    Subtype,
)
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.decks import FEWEST_CARDS, STARTER
from games.rulesets.defender.network import Network
from games.rulesets.defender.state import DRAWS, WINNING_SCORE, DefenderState, Supply

SLOWEST_PACE = 2
FEW_TURNS = 6

_WALL_AGAINST = {
    slug: wall.slug
    for slug, card in CARDS.items()
    for wall in card.countered_by
    if wall.copies and CARDS[wall.slug].remedy is Remedy.WALL
}
_BARRED_BY = {
    wall: [slug for slug in STARTER if _WALL_AGAINST.get(slug) == wall]
    for wall in _WALL_AGAINST.values()
}
_BREAKER_OF = {
    wall: slug
    for wall in _BARRED_BY
    for slug in STARTER
    if (aim := CARDS[slug].aim) and aim.subtypes == CARDS[wall].subtypes
}
_NAMES = {slug: slug if card.copies else f"booster {card.kind}" for slug, card in CARDS.items()}
"""Boosters are too rare in simulated games to have weights of their own."""


class DefenderJudge(Judge[DefenderState]):
    stages = (1, 3, 7, 13)
    turns_ahead = 3
    budget = 1500

    def turn(self, state: DefenderState) -> Hashable:
        """The last call belongs to the turn before it."""
        return state.round, state.turns_begun

    def can_plan(self, state: DefenderState, seat: int) -> bool:
        return state.turn is not None and state.turn.seat == seat

    def time_left(self, state: DefenderState) -> float:
        limits = [state.round_cap - state.round + 1.0] if state.round_cap else []
        for seat in state.seats_in:
            network = state.networks[seat]
            pace = max(SLOWEST_PACE, sum(max(0, e.card.points_per_round) for e in network.placed))
            limits.append((WINNING_SCORE - network.score) / pace)
            limits.append(len(state.supplies[seat].deck) / DRAWS + 1)
        return min(limits)

    def standings(self, state: DefenderState, viewer: int) -> dict[int, Standing]:
        players = {
            seat: _Player(state.networks[seat], state.supplies[seat], is_viewer=seat == viewer)
            for seat in state.seats_in
        }
        standings = {}
        for seat, player in players.items():
            rival = max(state.opponents(seat), key=lambda each: state.networks[each].score)
            order = "first" if seat == state.starter else "later"
            moment = "to play" if self.can_plan(state, seat) else "waiting"
            standings[seat] = Standing(f"{order}, {moment}", player.features(players[rival]))
        return standings


class _Player:
    """As the viewer knows them."""

    def __init__(self, network: Network, supply: Supply, *, is_viewer: bool) -> None:
        self.network, self.supply, self.is_viewer = network, supply, is_viewer
        hand = [piece.card for piece in supply.hand]
        self.held = hand if is_viewer else []
        self.unseen = Counter(supply.deck if is_viewer else supply.deck + hand)
        self.in_play = [each.piece.card for each in network.placed]
        self.found = defaultdict[str, float](float)

    def may_hold(self, slug: str) -> float:
        """The odds, for a card that is worth keeping from the moment that it is drawn."""
        if self.is_viewer:
            return slug in self.held
        return 1 - min(1, len(self.supply.deck) / FEWEST_CARDS) ** self.unseen[slug]

    def may_draw(self, slug: str) -> float:
        return DRAWS * self.unseen[slug] / (DRAWS + len(self.supply.deck))

    def features(self, rival: "_Player") -> dict[str, float]:
        self._add_network()
        self._add_walls(rival)
        for index, slug in enumerate(self.held):
            self._add_held(CARDS[slug], rival, is_spare=slug in self.held[:index])
        return self.found

    def _add_network(self) -> None:
        network, found = self.network, self.found
        income = 0
        for placed in network.placed:
            card, rounds = placed.card, placed.rounds_left
            if not card.is_hostile:
                found[f"has {_NAMES[card.slug]}"] += 1
                found["passing gains"] += card.points_per_round * rounds
                income += 0 if rounds else card.points_per_round
            elif card.effect is Effect.SKIP_TURN:
                found["dark" if rounds else "outage coming"] += 1
            else:
                losses = (card.silences - card.points_per_round) * max(1, rounds)
                kind = "passing" if rounds else "lasting"
                found[f"{kind} losses"] += losses
                if wall := _WALL_AGAINST.get(card.slug):
                    known = "own" if self.is_viewer else "unseen"
                    found[f"{kind} losses, with a wall in {known} hand"] += losses * self.may_hold(
                        wall
                    )
                    found[f"{kind} losses, with a wall to draw"] += losses * self.may_draw(wall)
        net = network.gains - network.losses
        found["constant"], found["score"], found["points this round"] = 1, network.score, net
        found["income"] = 0 if network.is_offline else income
        found["is about to win"] = network.score + net >= WINNING_SCORE
        found["deck running out"] = max(0, FEW_TURNS - len(self.supply.deck) / DRAWS)
        found["has a free slot"] = network.free_slots > 0
        found["has no system"] = not network.having(Subtype.SYSTEM)
        found["has wireless"] = bool(network.having(Subtype.WIRELESS_NETWORK))
        found["cards in own hand" if self.is_viewer else "cards unseen"] = len(self.supply.hand)
        found["is the viewer"] = self.is_viewer

    def _add_walls(self, rival: "_Player") -> None:
        """A wall is worth what it has yet to stop, and in play it can be knocked out."""
        if not self.is_viewer:
            return
        for wall, attacks in _BARRED_BY.items():
            place = "in play" if wall in self.in_play else "in hand" if wall in self.held else None
            if place:
                points = sum(
                    -CARDS[slug].points_per_round * rival.may_draw(slug) for slug in attacks
                )
                self.found[f"attacks to come, with a wall {place}"] += points
                self.found[f"breakers, with a wall {place}"] += rival.may_hold(_BREAKER_OF[wall])

    def _add_held(self, card: DefenderCard, rival: "_Player", *, is_spare: bool) -> None:
        found, name = self.found, _NAMES[card.slug]
        has_target = not card.is_hostile or not card.aim or rival.network.having(*card.aim.subtypes)
        if isinstance(card, Attack):
            wall = _WALL_AGAINST.get(card.slug)
            if not has_target:
                found[f"holds {name}, with no target"] += 1
            elif wall and wall in rival.in_play:
                can_break = _BREAKER_OF[wall] in self.held
                found[f"holds {name}, against a wall{' that it can break' * can_break}"] += 1
            else:
                found[f"holds {name}"] += 1
                if wall:
                    found["attacks held, that a wall may clear"] -= (
                        card.points_per_round * rival.may_hold(wall)
                    )
        elif isinstance(card, Asset) and self._has_no_room_for(card):
            found[f"holds {'spare ' * is_spare}{name}, with no room"] += 1
        elif is_spare or (isinstance(card, Defense) and card.slug in self.in_play):
            found[f"holds spare {name}"] += 1
        else:
            found[f"holds {name}{'' if has_target else ', with no target'}"] += 1
        if Subtype.WIRELESS_NETWORK in card.subtypes and self.network.having(*card.subtypes):
            found["holds a router that it does not need"] += 1

    def _has_no_room_for(self, card: Asset) -> bool:
        if card.needs:
            return not self.network.having(card.needs)
        if card.aim:
            return not self.network.having(*card.aim.subtypes)
        return card.takes_slot and self.network.free_slots < 1
