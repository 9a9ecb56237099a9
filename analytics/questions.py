"""Choose what a quick check asks."""

from collections import Counter as Tally
from collections.abc import Collection, Sequence
from random import Random

from analytics.models import PairStat, QuickCheck
from games.engine import AnyRuleset, Card, Counter
from lessons.glossary import Glossary

OPTIONS = 4
UNDER_ATTACK_BONUS = 0.4
REPEAT_PENALTY = 1.0


def choose_counter(
    ruleset: AnyRuleset,
    stats: Sequence[PairStat],
    asked: Sequence[QuickCheck],
    threats: Collection[Card],
    rng: Random,
) -> Counter:
    """Prefer a pair not yet asked in this game, one in doubt, and an attack on the table."""
    glossary = Glossary()
    stat_by_pair = {stat.pair_key: stat for stat in stats}
    repeats = Tally(check.attack_card for check in asked)

    def priority(counter: Counter) -> float:
        pair = glossary.pair(ruleset.slug, counter.threat.slug, counter.defense.slug)
        return (
            _doubt(stat_by_pair.get(pair.key))
            + UNDER_ATTACK_BONUS * (counter.threat in threats)
            - REPEAT_PENALTY * repeats[counter.threat.slug]
        )

    return max(rng.sample(ruleset.counters, len(ruleset.counters)), key=priority)


def choose_options(ruleset: AnyRuleset, counter: Counter, rng: Random) -> list[str]:
    """The right card among defenses that stop other things, in no telling order."""
    defenses = {each.defense for each in ruleset.counters} - set(counter.threat.countered_by)
    wrong = sorted(card.slug for card in defenses)
    options = [counter.defense.slug, *rng.sample(wrong, min(len(wrong), OPTIONS - 1))]
    rng.shuffle(options)
    return options


def _doubt(stat: PairStat | None) -> float:
    """From 1 down to 0. A weak pair stays high, so that its flag has the chance to clear."""
    return 1.0 if stat is None else min(1.0, 2 * (1 - stat.mastery))
