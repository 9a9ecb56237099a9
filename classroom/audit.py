"""Writing a school's audit log."""

from typing import Any
from uuid import UUID

from django.contrib.auth import BACKEND_SESSION_KEY
from django.http import HttpRequest
from django.utils.translation import gettext as _

from classroom import two_steps
from classroom.models import AuditEntry, User

Action = AuditEntry.Action


def note(
    actor: User | None,
    action: Action,
    detail: str = "",
    *,
    student: User | None = None,
    school_id: UUID | None = None,
) -> None:
    """In the log of the student's school, or else the actor's. `detail` must name no student."""
    school_id = school_id or next((each.school_id for each in (student, actor) if each), None)
    if school_id and not (student and student.is_pretend):
        AuditEntry.objects.create(
            school_id=school_id,
            action=action,
            actor=actor,
            actor_name=name_of(actor) if actor else "",
            student=student,
            is_about_a_student=student is not None,
            detail=detail,
        )


def note_about(actor: User | None, action: Action, person: User, what: str) -> None:
    """Something done to an account. Only an adult's name goes into the text."""
    if person.is_student:
        note(actor, action, what, student=person)
    else:
        note(actor, action, f"{name_of(person)}: {what}", school_id=person.school_id)


def name_of(adult: User) -> str:
    return f"{adult} ({adult.username})" if adult.get_full_name() else adult.username


def note_sign_in(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if not user.is_student:
        is_local = request.session.get(BACKEND_SESSION_KEY, "").startswith("classroom.")
        way = _("With a password") if is_local else _("By single sign-on")
        if two_steps.factor_of(user) or two_steps.is_required_of(user):
            way = _("%(way)s, with the second step still to come") % {"way": way}
        note(user, Action.SIGN_IN, way)
