"""Slow down guessing, by account: a whole school shares one address."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.models import User

TRIES = 8
PAUSE = timedelta(minutes=1)


def attempt(candidates: Sequence[User], password_fits: Callable[[User], bool]) -> User | None:
    """Find the candidate whose password was typed. Two children may share a name."""
    now = timezone.now()
    unlocked = [user for user in candidates if not user.locked_until or user.locked_until <= now]
    for user in unlocked:
        if password_fits(user):
            User.objects.filter(pk=user.pk, failed_sign_ins__gt=0).update(failed_sign_ins=0)
            return user

    failed = User.objects.filter(pk__in=[user.pk for user in unlocked])
    failed.update(failed_sign_ins=F("failed_sign_ins") + 1)
    failed.filter(failed_sign_ins__gte=TRIES).update(failed_sign_ins=0, locked_until=now + PAUSE)
    if len(unlocked) < len(candidates):
        raise ValidationError(_("Too many tries. Wait one minute, then try again."), code="locked")
    return None
