"""Slow down guessing, by account: a whole school shares one address."""

from collections.abc import Callable
from datetime import datetime, timedelta
from math import ceil

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom import audit
from classroom.models import User

STUDENT_TRIES = 5
STAFF_TRIES = 8
FIRST_PAUSE = timedelta(minutes=1)
LONGEST_PAUSE = timedelta(minutes=5)
FORGOTTEN_AFTER = timedelta(hours=1)

CLEAN_SLATE = {"failed_sign_ins": 0, "last_failed_at": None, "locked_until": None}
NO_PASSES = {"admitted_until": None, "code_expires_at": None}


def attempt(user: User, fits: Callable[[User], bool]) -> User | None:
    """Judge one try at an account, or raise ValidationError if the account is paused.

    The row is locked, so tries made at once are each counted, and a one-time pass works once.
    """
    with transaction.atomic():
        user = User.objects.select_for_update(no_key=True).get(pk=user.pk)
        if not user.is_locked:
            if fits(user):
                note_success(user)
                return user
            _note_failure(user)
    if user.locked_until and user.is_locked:
        raise refusal(user.locked_until)
    return None


def note_success(user: User) -> None:
    """However they got in, a pass from their teacher must not be left for someone else."""
    if user.last_failed_at or user.admitted_until or user.code_expires_at:
        User.objects.filter(pk=user.pk).update(**CLEAN_SLATE, **NO_PASSES)


def _note_failure(user: User) -> None:
    now = timezone.now()
    user.failed_sign_ins = 1 + (
        user.failed_sign_ins if user.has_failed_within(FORGOTTEN_AFTER) else 0
    )
    user.last_failed_at = now
    if user.is_student and user.failed_sign_ins >= STUDENT_TRIES:
        # Pictures are few, so each pause buys one more try: about 15 in a lesson.
        pauses = 1 + user.failed_sign_ins - STUDENT_TRIES
        user.locked_until = now + min(pauses * FIRST_PAUSE, LONGEST_PAUSE)
    elif user.failed_sign_ins >= STAFF_TRIES:
        # Nobody is at hand to unlock a teacher, so their pause never grows.
        user.failed_sign_ins, user.locked_until = 0, now + FIRST_PAUSE
        audit.note(user, audit.Action.PAUSE, _("Wrong passwords"))
    user.save(update_fields=list(CLEAN_SLATE))


def refusal(locked_until: datetime) -> ValidationError:
    minutes = ceil((locked_until - timezone.now()) / timedelta(minutes=1))
    message = ngettext(
        "Too many tries. Wait %(minutes)d minute, then try again.",
        "Too many tries. Wait %(minutes)d minutes, then try again.",
        minutes,
    )
    return ValidationError(message, code="locked", params={"minutes": minutes})
