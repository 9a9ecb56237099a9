"""The pairs that a group of students misses most."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet, Sum

from analytics.models import Observation, PairStat, Status
from classroom.models import User
from lessons.glossary import Glossary, Pair
from lessons.models import PairNote, Term

SHOWN = 3


class MixUp(NamedTuple):
    term: Term
    students: int


@dataclass(frozen=True)
class MissedPair:
    pair: Pair
    chances: int
    missed: int
    need_help: int
    note: PairNote | None
    mix_up: MixUp | None
    attack_picture: str
    defense_picture: str


def most_missed(
    students: QuerySet[User],
    glossary: Glossary,
    among: Collection[Pair] | None = None,
    game: str | None = None,
) -> list[MissedPair]:
    ranked = (
        PairStat.objects.filter(student__in=students)
        .values("attack", "defense")
        .annotate(
            all_chances=Sum("chances"),
            all_missed=Sum("missed"),
            need_help=Count("pk", filter=Q(status=Status.NEEDS_HELP)),
        )
        .filter(all_missed__gt=0)
        .order_by("-all_missed", "all_chances", "attack_id")
    )
    keys = None if among is None else {pair.key for pair in among}
    totals = [row for row in ranked if keys is None or (row["attack"], row["defense"]) in keys]
    terms = Term.objects.in_bulk()
    mix_ups = _commonest_mix_ups(students, glossary)
    games = [game] if game else games_played(Observation.objects.filter(student__in=students))
    missed_pairs = []
    for total in totals[:SHOWN]:
        pair = Pair(terms[total["attack"]], terms[total["defense"]])
        missed_pairs.append(
            MissedPair(
                pair=pair,
                chances=total["all_chances"],
                missed=total["all_missed"],
                need_help=total["need_help"],
                note=glossary.note(pair),
                mix_up=mix_ups.get(pair),
                attack_picture=glossary.picture(pair.attack, games),
                defense_picture=glossary.picture(pair.defense, games),
            )
        )
    return missed_pairs


def games_played(observations: QuerySet[Observation]) -> list[str]:
    """The one with the most evidence first."""
    counted = observations.values("game").annotate(size=Count("pk")).order_by("-size", "game")
    return [row["game"] for row in counted]


def _commonest_mix_ups(students: QuerySet[User], glossary: Glossary) -> dict[Pair, MixUp]:
    wrong_answers = (
        Observation.objects.filter(student__in=students)
        .exclude(mixed_up_with="")
        .values_list("student", "game", "attack_card", "defense_card", "mixed_up_with")
        .order_by("mixed_up_with")
        .distinct()
    )
    confusions = dict.fromkeys(
        (student, glossary.pair(game, attack, defense), glossary.term(game, chosen))
        for student, game, attack, defense, chosen in wrong_answers
    )
    chosen_by_pair: dict[Pair, Counter[Term]] = defaultdict(Counter)
    for _student, pair, term in confusions:
        chosen_by_pair[pair][term] += 1
    return {pair: MixUp(*chosen.most_common(1)[0]) for pair, chosen in chosen_by_pair.items()}
