"""The bot that thinks ahead."""

from collections.abc import Callable
from typing import Any

from games.bots.planning import best_plans, distinct
from games.bots.players import Skilled
from games.bots.playouts import Plan, Playouts
from games.bots.racing import race
from games.engine import AnyRuleset, Move, Rng, View, gettext_noop

PLANS_RACED = 3


class Expert(Skilled):
    """Plans its turn in one imagined game, then races the best plans through many others."""

    slug = "expert"
    name = gettext_noop("Nova")
    description = gettext_noop("Thinks ahead")
    searches = True

    def choose(self, ruleset: AnyRuleset, view: View[Any], moves: list[Move], rng: Rng) -> Move:
        """Do a fixed amount of work, so that a seed gives the same move on any machine."""
        return self.think(ruleset, view, moves, rng, out_of_time=lambda: False)

    def think(
        self,
        ruleset: AnyRuleset,
        view: View[Any],
        moves: list[Move],
        rng: Rng,
        out_of_time: Callable[[], bool],
    ) -> Move:
        """The same search, cut short once `out_of_time` says so."""
        by_thumb, judge = super().choose(ruleset, view, moves, rng), ruleset.judge
        if len(moves) == 1 or judge is None or (state := ruleset.imagine(view, rng)) is None:
            return by_thumb
        prompt = next(offer for offer in view.prompts if set(moves) <= set(offer.moves))
        playouts = Playouts(ruleset, judge, view.seat, prompt.id)
        moves = distinct(ruleset, state, view.seat, [by_thumb, *moves])

        def has_spent(share: float) -> bool:
            return playouts.moves_made >= share * judge.budget or out_of_time()

        plans: list[Plan] = [(move,) for move in moves]
        if len(moves) > 1 and judge.can_plan(state, view.seat):
            planned = best_plans(playouts, state, moves, lambda: has_spent(0.5))
            plans = [(by_thumb,), *planned[:PLANS_RACED]]
        return race(playouts, plans, lambda: ruleset.imagine(view, rng), lambda: has_spent(1))[0]
