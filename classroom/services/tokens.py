import secrets

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import audit
from classroom.audit import Action
from classroom.models import ApiToken, User
from classroom.models.credentials import digest

MOST_EACH = 20


@transaction.atomic
def issue_token(user: User, name: str = "", *, by: User | None = None) -> str:
    """With nobody it is `by`, it is the operator's doing, and has no limit."""
    if by and user.api_tokens.count() >= MOST_EACH:
        raise ValidationError(
            _("You have %(most)d tokens. Revoke one first.") % {"most": MOST_EACH}
        )
    if by and user.api_tokens.filter(name=name).exists():  # as when the page is reloaded
        raise ValidationError(_("You already have a token of that name."))
    secret, name = secrets.token_hex(20), name or _("Made on the server")
    token = ApiToken.objects.create(user=user, name=name, token_digest=digest(secret))
    _note(by, token, _("made"))
    return secret


@transaction.atomic
def revoke_token(token: ApiToken, *, by: User) -> None:
    _note(by, token, _("revoked"))
    token.delete()


def note_use(token: ApiToken) -> None:
    if token.last_used_on != (today := timezone.now().date()):
        ApiToken.objects.filter(pk=token.pk).update(last_used_on=today)


def _note(actor: User | None, token: ApiToken, what: str) -> None:
    detail = what if token.user.is_student else f"“{token.name}” {what}"  # it may name the child
    audit.note_about(actor, Action.TOKEN, token.user, detail)
