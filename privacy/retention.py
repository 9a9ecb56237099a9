"""What a school has kept for long enough, and erasing it after a warning."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from time import monotonic
from typing import Any

from django.conf import settings
from django.core.mail import send_mass_mail
from django.db import transaction
from django.db.models import Q, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.models import Observation, Standing
from analytics.services.assessment import outdate
from challenges.models import Challenge
from classroom import audit
from classroom.access import staff_of
from classroom.models import AuditEntry, Role, School, User
from games.models import FormerPlayer, GameSession, Player
from lessons.models import Assignment, Quiz
from privacy.models import Purge
from privacy.record.erasure import erase

logger = logging.getLogger(__name__)

YEAR = timedelta(days=365.25)
ROWS_AT_ONCE = 20


@dataclass(frozen=True)
class Expired:
    """All of a school's records that are older than a moment."""

    school: School
    cutoff: datetime

    @property
    def students(self) -> QuerySet[User]:
        """Those who have not signed in, joined a class or made a move since."""
        students = self.school.members.filter(role=Role.STUDENT, date_joined__lt=self.cutoff)
        return (
            students.filter(Q(last_login=None) | Q(last_login__lt=self.cutoff))
            .exclude(enrolments__since__gte=self.cutoff)
            .exclude(moves__created_at__gte=self.cutoff)
        )

    @property
    def assignments(self) -> QuerySet[Assignment]:
        old = Assignment.objects.filter(classroom__school=self.school, due_at__lt=self.cutoff)
        return (
            old.exclude(extensions__due_at__gte=self.cutoff)
            .exclude(games__session__updated_at__gte=self.cutoff)
            .exclude(quizzes__finished_at__gte=self.cutoff)
        )

    @property
    def games(self) -> QuerySet[GameSession]:
        """Like quizzes, they stay as long as their assignment does, to keep its grades."""
        seats, left = (
            model.objects.filter(user__school=self.school).values("session")
            for model in (Player, FormerPlayer)
        )
        old = GameSession.objects.filter(updated_at__lt=self.cutoff)
        return old.filter(Q(pk__in=seats) | Q(pk__in=left)).filter(
            Q(assigned=None) | Q(assigned__assignment__in=self.assignments)
        )

    @property
    def quizzes(self) -> QuerySet[Quiz]:
        old = Quiz.objects.filter(student__school=self.school, created_at__lt=self.cutoff)
        return old.exclude(checks__closed_at__gte=self.cutoff).filter(
            Q(assignment=None) | Q(assignment__in=self.assignments)
        )

    @property
    def answers(self) -> QuerySet[Observation]:
        """Evidence from a game goes with its game."""
        theirs = Observation.objects.filter(student__school=self.school)
        return theirs.filter(session=None, occurred_at__lt=self.cutoff)

    @property
    def records(self) -> list[QuerySet[Any]]:
        return [
            self.games,
            self.quizzes,
            self.assignments,
            self.answers,
            Challenge.objects.filter(classroom__school=self.school, sent_at__lt=self.cutoff),
            AuditEntry.objects.filter(school=self.school, at__lt=self.cutoff),
        ]

    def exists(self) -> bool:
        return any(each.exists() for each in (self.students, *self.records))


def planned_purge(school: School) -> Purge | None:
    """A plan lapses when the school changes its period."""
    return Purge.objects.filter(school=school, years=school.retention_years).first()


def advance(school: School, seconds: float) -> None:
    """Plan, warn or purge, whichever is due. A purge that runs out of time carries on next time."""
    now, purge = timezone.now(), planned_purge(school)
    if purge is None:
        Purge.objects.filter(school=school).delete()
        cutoff = now + Purge.NOTICE - school.retention_years * YEAR
        if not Expired(school, cutoff).exists():
            return
        plan = {"years": school.retention_years, "cutoff": cutoff}
        purge, _is_new = Purge.objects.get_or_create(school=school, defaults=plan)
    if purge.due_at is None:
        _warn_by_email(purge)
    elif purge.due_at <= now and _erase(Expired(school, purge.cutoff), monotonic() + seconds):
        detail = _("Records from before %(day)s") % {"day": purge.cutoff.date()}
        audit.note(None, audit.Action.ERASURE, detail, school_id=school.pk)
        purge.delete()


def acknowledge(purge: Purge, *, by: User) -> None:
    purge.is_acknowledged, purge.warned_at = True, purge.warned_at or timezone.now()
    purge.save(update_fields=["is_acknowledged", "warned_at"])
    detail = _("Saw the warning about records from before %(day)s") % {"day": purge.cutoff.date()}
    audit.note(by, audit.Action.SETTINGS, detail, school_id=purge.school_id)


def _warn_by_email(purge: Purge) -> None:
    administrators = staff_of(purge.school).filter(role=Role.ADMINISTRATOR, is_active=True)
    addresses = list(administrators.exclude(email="").values_list("email", flat=True))
    if not (settings.EMAIL_URL and addresses):
        return
    purge.warned_at = timezone.now()
    context = {"purge": purge, "expired": Expired(purge.school, purge.cutoff)}
    subject = _("Counterplay will erase old records in 30 days")
    body = render_to_string("privacy/email/purge_warning.txt", context)
    try:
        send_mass_mail([(subject, body, None, [address]) for address in addresses])
    except OSError as error:
        logger.warning("A warning about old records was not sent: %s", type(error).__name__)
    else:
        purge.save(update_fields=["warned_at"])


def _erase(expired: Expired, stop_at: float) -> bool:
    """Returns whether all has gone. Students go last, or bots would play on in their old games."""
    for rows in expired.records:
        ids = list(rows.order_by().values_list("pk", flat=True))
        for first in range(0, len(ids), ROWS_AT_ONCE):
            if monotonic() > stop_at:
                return False
            _delete(rows.filter(pk__in=ids[first : first + ROWS_AT_ONCE]))
    while monotonic() < stop_at and (student := expired.students.first()):
        erase(student, by=None)
    return not expired.exists()


@transaction.atomic
def _delete(rows: QuerySet[Any]) -> None:
    if rows.model is Observation:
        outdate(Standing.objects.filter(student__in=rows.values("student")))
    rows.delete()
