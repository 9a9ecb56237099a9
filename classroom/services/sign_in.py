"""What a teacher does to get a class in, and out again."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import audit
from classroom.models import Classroom, User
from classroom.models.classes import new_link_key
from classroom.services.archive import require_current
from classroom.signals import announce_sign_out, ways_in_replaced
from classroom.student_passwords import generate_password, set_password
from classroom.student_secrets import live_code
from classroom.throttle import CLEAN_SLATE, NO_PASSES

OPEN_FOR = timedelta(hours=1)
"""A whole lesson, so that a child can change tablets."""
ADMITTED_FOR = timedelta(minutes=3)
CODE_LASTS = timedelta(minutes=10)


def open_sign_in(classroom: Classroom) -> None:
    require_current(classroom)
    _change(classroom, sign_in_open_until=timezone.now() + OPEN_FOR)


def close_sign_in(classroom: Classroom) -> None:
    """Those who are in stay in."""
    _change(classroom, sign_in_open_until=None)


def replace_class_link(classroom: Classroom) -> None:
    _change(classroom, link_key=new_link_key())


@transaction.atomic
def sign_out_class(classroom: Classroom) -> None:
    """End every session of every student, on any device. Their cards still work."""
    close_sign_in(classroom)
    sign_out_students(list(classroom.students.values_list("pk", flat=True)))


def sign_out_students(student_ids: Sequence[UUID]) -> None:
    # A session is tied to this column, in which a student has only a random value.
    User.objects.filter(pk__in=student_ids).update(password=make_password(None), **NO_PASSES)
    announce_sign_out(student_ids)


def unlock(student: User) -> None:
    _change(student, **CLEAN_SLATE)


def admit(student: User) -> None:
    """For a short while, and once, their avatar is enough on a class page that is open."""
    _change(student, **CLEAN_SLATE, admitted_until=timezone.now() + ADMITTED_FOR)


@transaction.atomic
def admit_to(classroom: Classroom, student: User, *, by: User | None = None) -> None:
    """One tap must be enough, so this opens sign-in if it has closed."""
    if not classroom.is_sign_in_open:
        open_sign_in(classroom)
    admit(student)
    audit.note(by, audit.Action.RESET, _("Let in without a password"), student=student)


def issue_code(student: User, *, by: User | None = None) -> str:
    """A code that works once in place of their password. It replaces any earlier one."""
    _change(student, **CLEAN_SLATE, code_expires_at=timezone.now() + CODE_LASTS)
    audit.note(by, audit.Action.RESET, _("One-time code"), student=student)
    return live_code(student)


@transaction.atomic
def reset_password(student: User, *, by: User | None = None) -> None:
    """Replace their password, pictures and QR card, and sign them out."""
    set_password(student, generate_password())
    student.save(update_fields=["password", "encrypted_password"])
    _change(student, **CLEAN_SLATE, **NO_PASSES)
    ways_in_replaced.send(User, user=student)
    audit.note(by, audit.Action.RESET, _("New sign-in card"), student=student)
    announce_sign_out([student.pk])


def _change(row: Model, **values: Any) -> None:
    for name, value in values.items():
        setattr(row, name, value)
    row.save(update_fields=list(values))
