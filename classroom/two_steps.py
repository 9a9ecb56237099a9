"""Whether a session has passed its second step. It is asked of sessions, and not of sign-in forms,
so that no way in can miss it."""

from typing import Any

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from classroom.models import Role, SecondFactor, User
from classroom.models.credentials import digest

PASSED = "passed_second_step"


def factor_of(user: User) -> SecondFactor | None:
    return SecondFactor.objects.filter(user=user).first()


def is_required_of(user: User) -> bool:
    if user.is_student or user.school is None:
        return False
    others = user.administered_schools.filter(requires_two_steps=True)
    return user.school.requires_two_steps or (user.role == Role.ADMINISTRATOR and others.exists())


def is_owed(user: User, session: SessionBase) -> bool:
    if user.is_student:
        return False
    if factor := factor_of(user):
        return session.get(PASSED) != digest(factor.encrypted_secret)
    return is_required_of(user)


def note_passed(request: HttpRequest, factor: SecondFactor) -> None:
    request.session.cycle_key()
    request.session[PASSED] = digest(factor.encrypted_secret)


def forget_passed(request: HttpRequest, **kwargs: Any) -> None:
    """Django keeps a session's contents when its owner signs in again."""
    request.session.pop(PASSED, None)
