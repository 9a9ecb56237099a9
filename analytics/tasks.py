import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from uuid import UUID

from celery import shared_task
from celery.canvas import Signature
from django.utils import timezone
from kombu.exceptions import KombuError

from analytics.backlog import uncollected
from analytics.services.evidence import collect
from games.models import GameSession

logger = logging.getLogger(__name__)

_enqueueing = ContextVar("enqueueing", default=True)


@shared_task
def collect_evidence(session_id: str) -> None:
    collect(UUID(session_id))


@shared_task
def sweep(minutes: int | None = None) -> None:
    """Requeue whatever a lost task left behind, in the games of the last `minutes` or in all."""
    sessions = GameSession.objects.all()
    if minutes is not None:
        sessions = sessions.filter(updated_at__gt=timezone.now() - timedelta(minutes=minutes))
    for session_id in uncollected(sessions):
        collect_evidence.delay(str(session_id))


def request_collection(session_id: UUID) -> None:
    if _enqueueing.get():
        _enqueue(collect_evidence.s(str(session_id)))


@contextmanager
def collected_afterwards() -> Iterator[None]:
    """For bulk play: one sweep at the end, in place of a task for every move."""
    token = _enqueueing.set(False)
    try:
        yield
    finally:
        _enqueueing.reset(token)
    _enqueue(sweep.s())


def _enqueue(task: "Signature[None]") -> None:
    """A broker that is down must never fail a move or an answer."""
    try:
        task.delay()
    except (KombuError, OSError) as error:
        logger.warning("Evidence is left to the next sweep: %s", error)
