"""The administrator's dashboard: participation and progress, by class and over time."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from uuid import UUID

from django.db.models import Count, Q, QuerySet
from django.db.models.functions import TruncDate, TruncWeek
from django.utils import timezone

from analytics.models import Observation, PairStat, Status
from analytics.reports.pairs import MissedPair, most_missed
from classroom.models import Classroom, Enrolment, Role, School, User
from games.models import GameSession, Player
from lessons.glossary import Glossary

DAYS = 21
WEEKS = 6


@dataclass(frozen=True)
class ClassSummary:
    classroom: Classroom
    students: int
    have_played: int
    games_finished: int
    statuses: dict[str, int]
    """How many of the students' pairs stand at each status."""


@dataclass(frozen=True)
class Day:
    date: date
    students: int


@dataclass(frozen=True)
class Week:
    monday: date
    checks: int
    correct: int


@dataclass(frozen=True)
class SchoolReport:
    students: int
    have_played: int
    games_finished: int
    need_help: int
    classes: list[ClassSummary]
    days: list[Day]
    weeks: list[Week]
    most_missed: list[MissedPair]


def school_report(school: School) -> SchoolReport:
    students = school.members.filter(role=Role.STUDENT, pk__in=Enrolment.objects.values("student"))
    players = Player.objects.filter(user__in=students)
    finished = players.filter(session__status=GameSession.Status.FINISHED)
    flagged = PairStat.objects.filter(student__in=students, status=Status.NEEDS_HELP)
    with timezone.override(school.zone):
        return SchoolReport(
            students=students.count(),
            have_played=players.values("user").distinct().count(),
            games_finished=finished.values("session").distinct().count(),
            need_help=flagged.values("student").distinct().count(),
            classes=_class_summaries(school),
            days=_days(players),
            weeks=_weeks(students),
            most_missed=most_missed(students, Glossary()),
        )


def _class_summaries(school: School) -> list[ClassSummary]:
    statuses: dict[UUID, Counter[str]] = defaultdict(Counter)
    stats = PairStat.objects.filter(student__school=school).order_by()
    for class_id, status, count in stats.values_list("student__classes", "status").annotate(
        Count("pk")
    ):
        statuses[class_id][status] = count

    games = "students__players__session"
    classes = (
        school.classes.order_by("name")
        .prefetch_related("teachers")
        .annotate(
            size=Count("students", distinct=True),
            played=Count("students__players__user", distinct=True),
            finished=Count(
                games,
                distinct=True,
                filter=Q(students__players__session__status=GameSession.Status.FINISHED),
            ),
        )
    )
    return [
        ClassSummary(
            each,
            each.size,
            each.played,
            each.finished,
            {status: statuses[each.pk][status] for status in Status.values},
        )
        for each in classes
    ]


def _days(players: QuerySet[Player]) -> list[Day]:
    days = [timezone.localdate() - timedelta(days=back) for back in reversed(range(DAYS))]
    counts = dict(
        players.filter(session__updated_at__gte=_start_of(days[0]))
        .order_by()
        .values_list(TruncDate("session__updated_at"))
        .annotate(Count("user", distinct=True))
    )
    return [Day(day, counts.get(day, 0)) for day in days]


def _weeks(students: QuerySet[User]) -> list[Week]:
    today = timezone.localdate()
    mondays = [today - timedelta(today.weekday(), weeks=back) for back in reversed(range(WEEKS))]
    checks = Observation.objects.filter(
        student__in=students,
        source=Observation.Source.CHECK,
        occurred_at__gte=_start_of(mondays[0]),
    )
    totals = {
        monday.date(): (asked, correct)
        for monday, asked, correct in checks.order_by()
        .values_list(TruncWeek("occurred_at"))
        .annotate(asked=Count("pk"), right=Count("pk", filter=Q(correct=True)))
    }
    return [Week(monday, *totals.get(monday, (0, 0))) for monday in mondays]


def _start_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))
