"""The geometry of the dashboard's charts, in whole percentages for SVG attributes."""

from collections.abc import Mapping, Sequence
from itertools import dropwhile
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from analytics.models import Status
from analytics.reports.schools import Day, Week

STATUS_ORDER = (Status.SECURE, Status.LEARNING, Status.NEEDS_HELP, Status.TOO_LITTLE_EVIDENCE)


class Column(NamedTuple):
    label: str
    value: str
    height: int
    description: str

    @property
    def top(self) -> int:
        return 100 - self.height


class Segment(NamedTuple):
    status: Status
    pairs: int
    start: int
    width: int


def day_columns(days: Sequence[Day]) -> list[Column]:
    tallest = max(day.students for day in days)
    return [
        Column(
            label=date_format(day.date, "M j") if day.date.weekday() == 0 else "",
            value=str(day.students or ""),
            height=_percent(day.students, tallest),
            description=f"{date_format(day.date, 'l, F j')}: {day.students}",
        )
        for day in days
    ]


def week_columns(weeks: Sequence[Week]) -> list[Column]:
    return [
        Column(
            label=date_format(week.monday, "M j"),
            value=f"{_percent(week.correct, week.checks)}%" if week.checks else "",
            height=_percent(week.correct, week.checks),
            description=_("Week of %(monday)s: %(correct)d of %(checks)d right")
            % {
                "monday": date_format(week.monday, "F j"),
                "correct": week.correct,
                "checks": week.checks,
            },
        )
        for week in dropwhile(lambda week: not week.checks and week is not weeks[-1], weeks)
    ]


def status_segments(counts: Mapping[str, int]) -> list[Segment]:
    total, before = sum(counts.values()), 0
    segments = []
    for status in STATUS_ORDER:
        start, end = _percent(before, total), _percent(before + counts[status], total)
        segments.append(Segment(status, counts[status], start, end - start))
        before += counts[status]
    return segments


def _percent(part: int, whole: int) -> int:
    return round(100 * part / whole) if whole else 0
