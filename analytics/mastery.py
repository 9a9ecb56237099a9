"""How likely it is that a student knows a pair: Bayesian knowledge tracing, allowing for luck."""

from collections.abc import Iterable
from typing import NamedTuple

from analytics.models import Observation, Status

PRIOR = 0.5
LEARN = 0.08
FORGET = 0.02
SLIP = {Observation.Source.CHECK.value: 0.12, Observation.Source.PLAY.value: 0.3}
"""How often a student who knows does no better than luck. In play there may be other plans."""

ENOUGH_EVIDENCE = 2.0
SECURE_FROM = 0.85
NEEDS_HELP_BELOW = 0.35
NEEDS_HELP_MISSES = 2


class Estimate(NamedTuple):
    mastery: float
    status: Status


def estimate(observations: Iterable[Observation]) -> Estimate:
    """Takes one pair's observations, oldest first, so that later success can clear a flag."""
    mastery, evidence, misses = PRIOR, 0.0, 0
    for each in observations:
        slip = SLIP[each.source]
        if each.correct:
            if_known, if_unknown = 1 - slip * (1 - each.luck), each.luck
            weight = 1 - each.luck  # a chance that could not be missed by luck shows nothing
        else:
            if_known, if_unknown = slip, 1.0  # both over the same chance of bad luck
            weight = 1.0
            misses += 1
        known = mastery * if_known / (mastery * if_known + (1 - mastery) * if_unknown)
        mastery = known + weight * ((1 - known) * LEARN - known * FORGET)
        evidence += weight
    return Estimate(mastery, _status(mastery, evidence, misses))


def _status(mastery: float, evidence: float, misses: int) -> Status:
    if evidence < ENOUGH_EVIDENCE:
        return Status.TOO_LITTLE_EVIDENCE
    if mastery >= SECURE_FROM:
        return Status.SECURE
    if mastery < NEEDS_HELP_BELOW and misses >= NEEDS_HELP_MISSES:
        return Status.NEEDS_HELP
    return Status.LEARNING
