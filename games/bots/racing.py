"""Trying plans side by side in the same imagined games, until one is clearly best."""

from collections.abc import Callable
from math import sqrt
from typing import Any

from games.bots.playouts import Plan, Playouts
from games.engine.imagining import copy_of

FEWEST_TRIALS = 6
DOUBT = 1.3  # standard errors
CAUTION = 0.7  # standard errors
NEGLIGIBLE = 0.001  # of a win


def race(
    playouts: Playouts,
    plans: list[Plan],
    imagine: Callable[[], Any],
    must_stop: Callable[[], bool],
) -> Plan:
    """Only the first move will be made, so the race is for that.

    The first plan is the favourite, and is given up only for a lead that is unlikely to be luck.
    """
    results: dict[Plan, list[float]] = {plan: [] for plan in plans}
    favourite = leader = choice = plans[0]
    while len({plan[0] for plan in results}) > 1:
        world = imagine()
        for plan, chances in results.items():
            if must_stop():
                return choice
            state = copy_of(world)
            playouts.follow(state, plan)
            chances.append(playouts.chance_to_win(state))
        if len(results[leader]) >= FEWEST_TRIALS:
            leader = max(results, key=lambda plan: sum(results[plan]))
            results = {
                plan: chances
                for plan, chances in results.items()
                if plan == leader or _may_overtake(chances, results[leader], DOUBT)
            }
            is_close = favourite in results and _may_overtake(
                results[favourite], results[leader], CAUTION
            )
            choice = favourite if is_close else leader
    return leader


def _may_overtake(chances: list[float], leading: list[float], errors: float) -> bool:
    """Both had the same cards in each trial, so their difference is nearly free of luck."""
    gaps = [chance - lead for chance, lead in zip(chances, leading, strict=True)]
    trials = len(gaps)
    mean = sum(gaps) / trials
    error = sqrt(sum((gap - mean) ** 2 for gap in gaps) / (trials - 1) / trials)
    return mean + errors * error > NEGLIGIBLE
