"""One student's pairs, and the misses behind them."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Q

from analytics.models import PairStat, Status
from analytics.reports.pairs import games_played
from analytics.reports.stories import Recognition, recognitions
from classroom.models import User
from games.access import sessions_played_by
from games.models import GameSession
from lessons.glossary import Glossary, Pair
from lessons.models import PairNote, Term

RECENT_MISSES = 10


@dataclass(frozen=True)
class PairRow:
    stat: PairStat
    note: PairNote | None
    attack_picture: str
    defense_picture: str


@dataclass(frozen=True)
class Miss:
    pair: Pair
    occurred_at: datetime
    answered: Term | None
    """The wrong answer to a check; None for a counter passed up in play."""


@dataclass(frozen=True)
class StudentReport:
    rows: list[PairRow]
    recent_misses: list[Miss]
    games_started: int
    games_finished: int
    recognitions: list[Recognition]
    stars: int
    checks_looked_up: int
    checks_skipped: int

    @property
    def secure(self) -> int:
        return sum(row.stat.status == Status.SECURE for row in self.rows)

    @property
    def needs_help(self) -> list[PairRow]:
        return [row for row in self.rows if row.stat.status == Status.NEEDS_HELP]


def student_report(student: User) -> StudentReport:
    glossary = Glossary()
    stats = sorted(
        student.pair_stats.select_related("attack", "defense"),
        key=lambda stat: Status.values.index(stat.status),
    )
    misses = student.observations.filter(correct=False).reverse()[:RECENT_MISSES]
    games = sessions_played_by(student).aggregate(
        started=Count("pk"), finished=Count("pk", filter=Q(status=GameSession.Status.FINISHED))
    )
    played = games_played(student.observations.all())
    checks = list(student.checks.exclude(closed_at=None))
    return StudentReport(
        rows=[
            PairRow(
                stat,
                glossary.note(stat.pair),
                glossary.picture(stat.attack, played),
                glossary.picture(stat.defense, played),
            )
            for stat in stats
        ],
        recent_misses=[
            Miss(
                glossary.pair(miss.game, miss.attack_card, miss.defense_card),
                miss.occurred_at,
                glossary.term(miss.game, miss.mixed_up_with) if miss.mixed_up_with else None,
            )
            for miss in misses
        ],
        games_started=games["started"],
        games_finished=games["finished"],
        recognitions=recognitions(User.objects.filter(pk=student.pk), glossary),
        stars=sum(check.earned_star for check in checks),
        checks_looked_up=sum(check.hinted and bool(check.chosen_card) for check in checks),
        checks_skipped=sum(not check.chosen_card for check in checks),
    )
