"""The teacher's report on a class."""

from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from analytics.backlog import uncollected
from analytics.models import Observation, PairStat, Status
from analytics.reports.pairs import MissedPair, games_played, most_missed
from analytics.reports.stories import Recognition, recognitions
from classroom.models import Classroom, User
from games.engine import AnyRuleset
from games.models import GameSession
from games.rulesets import RULESETS
from lessons.glossary import Glossary, Pair

COLUMNS_THAT_FIT = 12
LATE_AFTER = timedelta(seconds=15)


@dataclass(frozen=True)
class StudentRow:
    student: User
    cells: list[PairStat | None]
    """One for each of the report's pairs; None where the student has not met it."""

    @property
    def stats(self) -> list[PairStat]:
        return [cell for cell in self.cells if cell]

    def stat_on(self, pair: Pair) -> PairStat | None:
        return next((stat for stat in self.stats if stat.pair_key == pair.key), None)

    @property
    def chances(self) -> int:
        return sum(stat.chances for stat in self.stats)

    @property
    def missed(self) -> int:
        return sum(stat.missed for stat in self.stats)


class Priority(NamedTuple):
    missed: MissedPair
    need_help: list[User]
    to_watch: list[User]
    """They have missed it, and are neither flagged nor secure."""


@dataclass(frozen=True)
class ClassReport:
    games: list[AnyRuleset]
    pairs: list[Pair]
    rows: list[StudentRow]
    most_missed: list[MissedPair]
    recognitions: list[Recognition]
    is_behind: bool

    @property
    def has_evidence(self) -> bool:
        return bool(self.recognitions) or any(row.stats for row in self.rows)

    @property
    def priorities(self) -> list[Priority]:
        return [self._priority(missed) for missed in self.most_missed]

    def _priority(self, missed: MissedPair) -> Priority:
        priority = Priority(missed, [], [])
        for row in self.rows:
            stat = row.stat_on(missed.pair)
            if stat and stat.status == Status.NEEDS_HELP:
                priority.need_help.append(row.student)
            elif stat and stat.missed and stat.status != Status.SECURE:
                priority.to_watch.append(row.student)
        return priority


def class_report(classroom: Classroom, game: str | None = None) -> ClassReport:
    """With `game`, only the pairs that it teaches; their evidence still comes from every game."""
    glossary, students = Glossary(), classroom.students.all()
    found = PairStat.objects.filter(student__in=students).prefetch_related("attack", "defense")
    stats = {(stat.student_id, stat.pair): stat for stat in found}
    assigned = list(classroom.assignments.values_list("game", "options"))
    met = {pair for _student, pair in stats}
    shown = met.union(*(glossary.pairs(*each) for each in assigned))
    if game:
        shown &= glossary.pairs(game)
    if len(shown) > COLUMNS_THAT_FIT:
        shown &= met
    pairs = sorted(shown, key=lambda pair: (pair.defense.name, pair.attack.name))
    played = games_played(Observation.objects.filter(student__in=students))
    games = {*played, *(slug for slug, _options in assigned)}
    settled_games = GameSession.objects.filter(
        players__user__in=students, updated_at__lt=timezone.now() - LATE_AFTER
    )
    return ClassReport(
        games=[ruleset for slug, ruleset in RULESETS.items() if slug in games],
        pairs=pairs,
        rows=[
            StudentRow(student, [stats.get((student.pk, pair)) for pair in pairs])
            for student in students
        ],
        most_missed=most_missed(students, glossary, among=pairs, game=game),
        recognitions=recognitions(students, glossary, game),
        is_behind=bool(uncollected(settled_games)),
    )
