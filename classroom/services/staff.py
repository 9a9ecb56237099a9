from datetime import timedelta

from django.contrib.auth.tokens import default_token_generator
from django.core.cache import cache
from django.db import transaction
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from classroom import audit
from classroom.audit import Action
from classroom.models import Role, SecondFactor, User
from classroom.services.pretend import remove_pretend_class
from classroom.signals import announce_sign_out, ways_in_replaced

BETWEEN_EMAILS = timedelta(minutes=5)


def password_link(user: User, *, by: User | None = None) -> str:
    """The path of a link that sets a password. Using it, or signing in, ends it."""
    audit.note_about(by, Action.RESET, user, _("password link made"))
    account = urlsafe_base64_encode(str(user.pk).encode())
    token = default_token_generator.make_token(user)
    return reverse("classroom:set-password", args=[account, token])


def claim_reset_email(user: User) -> bool:
    """Whether one may be sent now. Anyone can ask, so this keeps an inbox from being flooded."""
    return cache.add(f"reset-email:{user.pk}", True, BETWEEN_EMAILS.total_seconds())


def note_new_password(user: User, *, was_lost: bool) -> None:
    """Django has ended their other sessions."""
    audit.note_about(user, Action.RESET, user, _("new password"))
    if was_lost:
        user.api_tokens.all().delete()
        ways_in_replaced.send(User, user=user)
    announce_sign_out([user.pk])


@transaction.atomic
def change_role(member: User, role: str, *, by: User) -> None:
    if role != member.role:
        member.role = role
        member.save(update_fields=["role"])
        if role != Role.ADMINISTRATOR:
            member.administered_schools.clear()
            member.invitations_made.all().delete()
        detail = _("now %(role)s") % {"role": member.get_role_display()}
        audit.note_about(by, Action.ROLE, member, detail)


@transaction.atomic
def remove(member: User, *, by: User) -> None:
    """Every way in ends. A class that would have no teacher passes to whoever removed them."""
    for classroom in member.taught_classes.all():
        if not classroom.teachers.filter(is_active=True).exclude(pk=member.pk).exists():
            if classroom.is_pretend:
                remove_pretend_class(classroom)
            else:
                classroom.teachers.add(by)
    member.taught_classes.clear()
    member.invitations_made.all().delete()
    member.api_tokens.all().delete()
    SecondFactor.objects.filter(user=member).delete()
    member.is_active = False
    member.set_unusable_password()
    member.save(update_fields=["is_active", "password"])
    ways_in_replaced.send(User, user=member)
    audit.note_about(by, Action.ROLE, member, _("removed"))
    announce_sign_out([member.pk])


@transaction.atomic
def bring_back(member: User, *, by: User) -> None:
    if User.objects.filter(pk=member.pk, is_active=False).update(is_active=True):
        audit.note_about(by, Action.ROLE, member, _("brought back"))
