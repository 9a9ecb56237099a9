"""Work out students' statistics afresh from all their evidence."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cache
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from analytics.backlog import stale_standings
from analytics.mastery.assessor import Assessor
from analytics.mastery.weeks import trace_weeks
from analytics.models import Observation, PairStat, SchoolSummary, Standing, StudentWeek, TermStat
from classroom.models import School
from classroom.plain_sql import Statement, insert
from lessons.glossary import Glossary, glossary_of


@dataclass
class _Record:
    """What is stored about one student."""

    observations: list[Observation]
    secured_on: dict[tuple[str, str], date | None]
    week_ids: dict[int, int]
    """Each week's digest, by its id."""


@dataclass
class _Result:
    inserts: list[Statement]
    old_week_ids: list[int]


@transaction.atomic
def outdate(standings: QuerySet[Standing]) -> None:
    # Locked in one order, or a game's two players could deadlock with their whole school.
    locked = standings.select_for_update(of=["self"]).order_by("pk").values("pk")
    since = Coalesce("stale_since", Value(timezone.now()))
    Standing.objects.filter(pk__in=locked).update(version=F("version") + 1, stale_since=since)


def assess(*student_ids: UUID) -> None:
    """A result depends only on the evidence, the glossary, the day's difficulty and the date.

    The arithmetic holds no lock. Its result is dropped if more evidence has come meanwhile.
    """

    @cache
    def settings_of(school: School) -> tuple[Glossary, SchoolSummary]:
        summary = SchoolSummary.objects.filter(school=school).first()
        return glossary_of(school.pk), summary or SchoolSummary()

    standings = list(stale_standings().select_related("student__school").filter(pk__in=student_ids))
    records, results = _read_records([each.pk for each in standings]), {}
    for standing in standings:
        if school := standing.student.school:
            glossary, summary = settings_of(school)
            assessor = Assessor(glossary, summary.difficulty, school.zone)
            result = _work_out(standing.pk, records[standing.pk], assessor)
            results[standing.pk, standing.version] = result
    if results:
        _save(results)


def _read_records(student_ids: Sequence[UUID]) -> dict[UUID, _Record]:
    records = defaultdict[UUID, _Record](lambda: _Record([], {}, {}))
    for seen in Observation.objects.filter(student__in=student_ids):
        records[seen.student_id].observations.append(seen)
    secured = PairStat.objects.filter(student__in=student_ids).exclude(secured_on=None)
    for student_id, *pair, day in secured.values_list("student", "attack", "defense", "secured_on"):
        records[student_id].secured_on[pair[0], pair[1]] = day
    weeks = StudentWeek.objects.filter(student__in=student_ids)
    for student_id, week_id, digest in weeks.values_list("student", "pk", "digest"):
        records[student_id].week_ids[week_id] = digest
    return records


def _work_out(student_id: UUID, record: _Record, assessor: Assessor) -> _Result:
    midnight = datetime.combine(assessor.day_of(timezone.now()), time.min, assessor.zone)
    as_of = max([midnight, *(each.occurred_at for each in record.observations[-1:])])
    weeks = trace_weeks(student_id, record.observations, assessor, until=as_of)
    assessor.assess_pairs(as_of)
    assessor.assess_terms(as_of)
    for pair in assessor.pairs.values():
        pair.student_id = student_id
        # A pair stays in the student's collection, even if a later fit would not have put it there.
        pair.secured_on = record.secured_on.get(pair.key, pair.secured_on)
    for term in assessor.terms.values():
        term.student_id = student_id
    digests = {week.digest for week in weeks}
    new_weeks = [week for week in weeks if week.digest not in record.week_ids.values()]
    return _Result(
        inserts=[
            insert(PairStat, assessor.pairs.values()),
            insert(TermStat, assessor.terms.values()),
            insert(StudentWeek, new_weeks),
        ],
        old_week_ids=[pk for pk, digest in record.week_ids.items() if digest not in digests],
    )


def _save(results: dict[tuple[UUID, int], _Result]) -> None:
    """They are by student and version."""
    standings = stale_standings().filter(pk__in=[student_id for student_id, _version in results])
    locked = standings.select_for_update().order_by("pk").values_list("pk", "version")
    with transaction.atomic():
        current = {key[0]: results[key] for key in locked if key in results}
        Standing.objects.filter(pk__in=current).update(stale_since=None, assessed_at=timezone.now())
        PairStat.objects.filter(student__in=current).delete()
        TermStat.objects.filter(student__in=current).delete()
        kept = current.values()
        StudentWeek.objects.filter(pk__in=[pk for e in kept for pk in e.old_week_ids]).delete()
        for result in kept:
            for statement in result.inserts:
                statement.run()
