"""One student's pairs: for their teacher, and as their own collection."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice
from typing import NamedTuple

from django.db.models import Count, F, Q
from django.utils import timezone

from analytics.backlog import up_to_date_as_of
from analytics.mastery.tracer import Status
from analytics.models import PairStat
from analytics.reports.lessons import Comparison, gains
from analytics.reports.misses import Miss, misses
from analytics.reports.pairs import PairFace
from classroom.models import Classroom, User
from games.access import real_games_of
from games.engine import AnyRuleset
from games.models import GameSession
from games.rulesets import RULESETS
from lessons.glossary import Glossary, glossary_of
from lessons.library import Term
from lessons.models import Assignment

RECENT_MISSES = 10
FEWEST_IN_PRACTICE, MOST_IN_PRACTICE = 3, 8


class PairRow(NamedTuple):
    pair: PairFace
    stat: PairStat


@dataclass(frozen=True)
class StudentReport:
    as_of: datetime
    pairs: list[PairRow]
    terms: list[tuple[Status, list[Term]]]
    lessons: list[tuple[Assignment, Comparison]]
    recent_misses: list[Miss]
    games: dict[str, int]
    checks: dict[str, int]

    @property
    def weak(self) -> list[PairRow]:
        return [row for row in self.pairs if row.stat.is_weak]


class Album(NamedTuple):
    ruleset: AnyRuleset
    secured: int
    pairs: int


@dataclass(frozen=True)
class Collection:
    stars: int
    secured: list[PairRow]
    """Once collected, always kept: one that has faded is only due for practice."""
    to_secure: list[PairRow]
    to_practise: list[PairRow]
    next_due_on: date | None
    albums: list[Album]
    """For each game that the student has met."""

    @property
    def is_practice_due(self) -> bool:
        return self.next_due_on is not None and self.next_due_on <= timezone.localdate()


def student_report(student: User, classroom: Classroom) -> StudentReport:
    glossary, alone = glossary_of(student.school_id), User.objects.filter(pk=student.pk)
    as_of, lessons = up_to_date_as_of(alone), list(classroom.assignments.exclude(lesson=None))
    closed = student.checks.exclude(closed_at=None)
    terms = defaultdict(list)
    for stat in student.term_stats.all():
        terms[stat.status].append(glossary.terms[stat.term])
    return StudentReport(
        as_of=as_of,
        pairs=sorted(
            _rows(student, glossary), key=lambda row: Status.values.index(row.stat.status)
        ),
        terms=[(status, terms[status]) for status in Status if terms[status]],
        lessons=[
            (g.assignment, g.students[student]) for g in gains(lessons, [student]) if g.students
        ],
        recent_misses=list(islice(misses(alone, glossary), RECENT_MISSES)),
        games=real_games_of(student).aggregate(
            started=Count("pk"), finished=Count("pk", filter=Q(status=GameSession.Status.FINISHED))
        ),
        checks=closed.aggregate(
            looked_up=Count("choice", filter=Q(hinted=True)),
            skipped=Count("pk", filter=Q(choice=None)),
        ),
    )


def collection(student: User) -> Collection:
    glossary = glossary_of(student.school_id)
    rows = _rows(student, glossary)
    by_key = {row.stat.key: row for row in rows}
    stats = [row.stat for row in rows]
    secured = {stat.key for stat in stats if stat.secured_on}
    met = {stat.game for stat in stats}
    albums = {game: glossary.counters(game).keys() for game in RULESETS if game in met}
    return Collection(
        stars=student.checks.filter(hinted=False, choice=F("answer")).count(),
        secured=sorted((by_key[key] for key in secured), key=lambda row: row.pair.name),
        to_secure=[row for row in reversed(rows) if row.stat.key not in secured],
        to_practise=[by_key[stat.key] for stat in pairs_to_practise(stats, timezone.localdate())],
        next_due_on=min((stat.due_on for stat in stats), default=None),
        albums=[
            Album(RULESETS[game], len(secured & keys), len(keys)) for game, keys in albums.items()
        ],
    )


def pairs_to_practise(stats: Sequence[PairStat], today: date) -> list[PairStat]:
    """Those that are due, weakest first. If they are too few, others make up a round."""
    ranked = sorted(stats, key=lambda stat: (stat.due_on > today, stat.mastery))
    due = sum(stat.due_on <= today for stat in stats)
    return ranked[: max(FEWEST_IN_PRACTICE, min(due, MOST_IN_PRACTICE))]


def _rows(student: User, glossary: Glossary) -> list[PairRow]:
    return [
        PairRow(PairFace.of(stat.key, glossary, [stat.game]), stat)
        for stat in student.pair_stats.all()
    ]
