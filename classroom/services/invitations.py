import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import audit
from classroom.models import Invitation, Role, School, User
from classroom.models.credentials import digest

LIFETIME = timedelta(days=14)


def invite(school: School | None, *, role: str, label: str, by: User | None = None) -> str:
    """Returns the link's token, which cannot be recovered later."""
    token = secrets.token_urlsafe(24)
    Invitation.objects.create(
        school=school,
        role=role,
        label=label,
        invited_by=by,
        token_digest=digest(token),
        expires_at=timezone.now() + LIFETIME,
    )
    if school:
        detail = _("%(who)s: invited as %(role)s") % {"who": label, "role": Role(role).label}
        audit.note(by, audit.Action.ROLE, detail, school_id=school.pk)
    return token


@transaction.atomic
def invite_founder() -> str:
    """A link that creates a school and its administrator. It replaces any earlier one."""
    Invitation.objects.filter(school=None).delete()
    return invite(None, role=Role.ADMINISTRATOR, label=_("The first administrator"))


@transaction.atomic
def accept_invitation(invitation: Invitation, user: User, new_school: School | None = None) -> User:
    """Save an unsaved user, and `new_school` for a founder, with the role that the link grants."""
    claimed, _by_model = Invitation.objects.filter(pk=invitation.pk).delete()
    if not claimed:
        raise ValidationError(_("This link has just been used. Ask for a new one."))
    if new_school is not None:
        new_school.save()
    user.school = invitation.school or new_school
    user.role = invitation.role
    user.validate_constraints()
    user.save()
    detail = _("joined as %(role)s") % {"role": user.get_role_display()}
    audit.note_about(user, audit.Action.ROLE, user, detail)
    return user
