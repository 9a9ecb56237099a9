"""Turn chances and answers into observations. All of it is safe to repeat, late or at once."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import F

from analytics.backlog import uncollected_checks, uncollected_games
from analytics.models import AssignmentTally, Cursor, Observation, Standing
from analytics.services.assessment import outdate
from classroom.plain_sql import Statement, insert_missing
from games.models import GameSession, MoveRecord

logger = logging.getLogger(__name__)


def collect_play(*session_ids: UUID) -> set[UUID]:
    """Returns the students who have new evidence. It reads first, and then writes briefly."""
    games = uncollected_games(GameSession.objects.filter(pk__in=session_ids))
    sessions = games.annotate(after=F("collected")).only("game", "last_chance_revision")
    found = {each: list(_observe_play(each, each.after)) for each in sessions.order_by("pk")}
    if not found:
        return set()
    observations = [seen for each in found.values() for seen in each]
    student_ids = {each.student_id for each in observations}
    rows = insert_missing(Observation, observations)
    cursors = [Cursor(session=each, revision=each.last_chance_revision) for each in found]
    with _unless_deleted_meanwhile():
        _store(rows, student_ids)
        Cursor.objects.bulk_create(
            cursors, update_conflicts=True, unique_fields=["session"], update_fields=["revision"]
        )
    return student_ids


def collect_answers(*student_ids: UUID) -> None:
    if checks := list(uncollected_checks().filter(student__in=student_ids).order_by("pk")):
        rows = insert_missing(Observation, map(Observation.of_check, checks))
        collected = uncollected_checks().filter(pk__in=[check.pk for check in checks])
        with _unless_deleted_meanwhile():
            _store(rows, {check.student_id for check in checks})
            collected.update(awaits_collection=False)


def forget(session: GameSession) -> None:
    """Have the reports worked out again, without a game that is being deleted."""
    outdate(Standing.objects.filter(student__in=session.observations.values("student")))
    AssignmentTally.objects.filter(assignment__games__session=session).delete()


@contextmanager
def _unless_deleted_meanwhile() -> Iterator[None]:
    """A transaction. If one of its games or students has gone, the next sweep collects the rest."""
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        logger.warning("Some evidence is left to the next sweep, since part of it was deleted.")


def _store(observations: Statement, student_ids: set[UUID]) -> None:
    observations.run()
    standings = [Standing(student_id=student_id) for student_id in sorted(student_ids)]
    Standing.objects.bulk_create(standings, ignore_conflicts=True)
    outdate(Standing.objects.filter(student__in=student_ids))


def _observe_play(session: GameSession, after: int) -> Iterator[Observation]:
    moves = session.moves.select_related("actor").defer("snapshot", "events")
    for move in moves.filter(revision__gt=after, revision__lte=session.last_chance_revision):
        for position, chance in enumerate(move.load_chances()):
            acted: MoveRecord | None = move
            if move.seat != chance.seat:  # another seat settled it; it belongs to whoever had it
                acted = moves.filter(seat=chance.seat, revision__lt=move.revision).last()
            is_own_work = acted is not None and not acted.hinted and not acted.by_team
            if acted and acted.actor and acted.actor.is_student and is_own_work:
                yield Observation.of_chance(
                    chance,
                    student=acted.actor,
                    session=session,
                    game=session.game,
                    revision=acted.revision - 1,
                    origin=f"{move.revision}.{position}",
                    occurred_at=move.created_at,
                )
