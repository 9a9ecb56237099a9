"""Which account an identity opens. No identity ever makes an account without an invitation."""

from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from classroom import audit
from classroom.access import confined_to
from classroom.models import Enrolment, Invitation, Role, School, User
from classroom.names import Name
from classroom.services.classes import free_username, usernames_in
from classroom.services.invitations import accept_invitation
from sso.identity import Identity
from sso.models import Provider


def admissible(provider: Provider) -> QuerySet[User]:
    """Whoever runs the provider could pose as any of these, so none reaches beyond its school."""
    members = provider.school.members.filter(is_active=True, is_pretend=False)
    enrolled = Enrolment.objects.filter(classroom__archived_at=None)
    on_roster = members.filter(Q(pk__in=enrolled.values("student")) | ~Q(role=Role.STUDENT))
    return confined_to(School.objects.filter(pk=provider.school_id), on_roster)


def find_linked(provider: Provider, identity: Identity) -> User | None:
    known = SocialAccount.objects.filter(provider=provider.pk, uid=identity.subject).first()
    user = known and admissible(provider).filter(pk=known.user_id).first()
    if known and not user:
        raise _not_admissible()
    return user


def link_by_roster(provider: Provider, identity: Identity) -> User | None:
    """The provider must have verified the email, and a roster have given it to just one person."""
    if identity.is_email_verified:
        as_email = Q(email__iexact=identity.email, is_email_from_roster=True)
        found = list(
            admissible(provider).filter(as_email | Q(external_id__iexact=identity.email))[:2]
        )
        if len(found) == 1 and provider not in providers_linked_to(found[0]):
            return link(provider, identity, found[0])
    return None


@transaction.atomic
def link(provider: Provider, identity: Identity, user: User) -> User:
    """It replaces any link that they had to this provider."""
    if not admissible(provider).filter(pk=user.pk).exists():
        raise _not_admissible()
    SocialAccount.objects.filter(provider=provider.pk, user=user).delete()
    made, _is_new = SocialAccount.objects.get_or_create(
        provider=provider.pk, uid=identity.subject, defaults={"user": user}
    )
    if made.user_id != user.pk:
        raise ValidationError(_("That account is already connected to somebody here."))
    if not user.is_student:
        detail = _("connected to %(provider)s") % {"provider": provider}
        audit.note_about(user, audit.Action.SETTINGS, user, detail)
    return user


@transaction.atomic
def accept(invitation: Invitation, provider: Provider, identity: Identity) -> User:
    name = Name(identity.first_name or invitation.label, identity.last_name)
    adults = {each.lower() for each in User.objects.adults().values_list("username", flat=True)}
    user = User(
        username=free_username(Name(str(name)[:100]), adults | usernames_in(provider.school)),
        first_name=name.first,
        last_name=name.last,
        email=identity.email if identity.is_email_verified else "",
    )
    user.set_unusable_password()
    return link(provider, identity, accept_invitation(invitation, user))


def providers_linked_to(user: User) -> QuerySet[Provider]:
    return Provider.objects.filter(
        pk__in=SocialAccount.objects.filter(user=user).values("provider")
    )


def forget(user: User, provider: Provider) -> None:
    SocialAccount.objects.filter(user=user, provider=provider.pk).delete()


def forget_all(user: User, **kwargs: Any) -> None:
    """Whoever had the lost card or password may have connected an account of their own."""
    SocialAccount.objects.filter(user=user).delete()


def _not_admissible() -> ValidationError:
    return ValidationError(
        _("That account cannot sign in to this school this way. Ask a teacher or an administrator.")
    )
