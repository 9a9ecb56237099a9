import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from time import monotonic, time
from uuid import UUID

from celery import shared_task
from celery.canvas import Signature
from django.core.cache import cache
from django.db import DatabaseError
from django.db.models import F
from django.utils import timezone
from kombu.exceptions import KombuError

from analytics import backlog
from analytics.services import evidence
from analytics.services.assessment import assess
from analytics.services.calibration import calibrate_if_due
from analytics.services.summaries import summarise
from classroom.models import School
from games.live.redis_link import LINK
from games.models import GameSession

logger = logging.getLogger(__name__)

LONGEST_TURN_SECONDS = 20
BATCH = 10
"""Enough games or students to share a transaction, and few enough to keep it short."""
NUDGES_A_SECOND = 2

_enqueueing = ContextVar("enqueueing", default=True)


@shared_task
def collect_play(*session_ids: str) -> None:
    try:
        assess(*evidence.collect_play(*map(UUID, session_ids)))
    except DatabaseError:
        raise
    except Exception:  # one broken game must not hold up the rest of its batch for ever
        if len(session_ids) == 1:
            raise
        for session_id in session_ids:
            collect_play.delay(session_id)


@shared_task
def collect_answers(*student_ids: str) -> None:
    evidence.collect_answers(*map(UUID, student_ids))
    assess(*map(UUID, student_ids))


@shared_task
def sweep(minutes: int | None = None) -> None:
    """Queue whatever is waiting, in the games of the last `minutes` or in all."""
    sessions = GameSession.objects.all()
    if minutes is not None:
        sessions = sessions.filter(updated_at__gt=timezone.now() - timedelta(minutes=minutes))
    games = backlog.uncollected_games(sessions).values_list("pk", flat=True)
    students = backlog.uncollected_checks().values_list("student", flat=True).distinct()
    for task, ids in ((collect_play, list(games)), (collect_answers, list(students))):
        for first in range(0, len(ids), BATCH):
            task.delay(*map(str, ids[first : first + BATCH]))


@shared_task
def refresh_schools() -> None:
    """The longest neglected first, since the last may expire before their turn."""
    schools = School.objects.order_by(F("summary__as_of").asc(nulls_first=True))
    for school_id in schools.values_list("pk", flat=True):
        refresh_school.apply_async((str(school_id),), expires=LONGEST_TURN_SECONDS * 3)


@shared_task
def refresh_school(school_id: str) -> None:
    """Fit difficulty once a day, reassess whoever is out of date, and sum up the school.

    A long run stops to let other work in, and the next carries on.
    """
    if (school := School.objects.filter(pk=school_id).first()) is None:
        return
    stop_at = monotonic() + LONGEST_TURN_SECONDS
    calibrate_if_due(school)
    stale = backlog.stale_standings().filter(student__school=school)
    for student_id in stale.order_by("stale_since").values_list("pk", flat=True):
        if monotonic() > stop_at:
            break
        try:
            assess(student_id)
        except Exception:  # one student must not hold up the whole school
            logger.exception("Student %s could not be assessed.", student_id)
    summarise(school)


def nudge(task: "Signature[None]") -> None:
    """At once, unless the school is busy: then the sweep's batches are far cheaper."""
    if cache.add(f"nudged:{task.task}:{int(time() * NUDGES_A_SECOND)}", True, timeout=1):
        enqueue(task)


def enqueue(task: "Signature[None]") -> None:
    """A broker that is down must never fail a move or an answer, or keep it waiting."""
    try:
        if _enqueueing.get() and LINK.is_up:
            task.delay()
    except (KombuError, OSError) as error:
        logger.warning("Evidence is left to the next sweep: %s", error)


@contextmanager
def collected_afterwards() -> Iterator[None]:
    """For bulk play: one sweep at the end, in place of a task for every move."""
    token = _enqueueing.set(False)
    try:
        yield
    finally:
        _enqueueing.reset(token)
    enqueue(sweep.s())
