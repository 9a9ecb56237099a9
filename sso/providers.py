"""Setting a school's provider up, and talking to it."""

from allauth.socialaccount.models import SocialAccount
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _
from requests import RequestException, Session

from classroom import audit
from classroom.models import User
from sso.models import Provider

TIMEOUT_SECONDS = 5
DISCOVERY = "/.well-known/openid-configuration"
ENDPOINTS = ("authorization_endpoint", "token_endpoint", "jwks_uri")


def https_only(session: Session) -> Session:
    """allauth trusts an ID token because it came by TLS. Redirects are held to this too."""
    del session.adapters["http://"]
    return session


def check_issuer(issuer: str) -> None:
    """Nothing of the answer is shown, so that this cannot be used to read other servers."""
    try:
        with https_only(Session()) as session:
            found = session.get(issuer + DISCOVERY, timeout=TIMEOUT_SECONDS).json()
        is_sound = found["issuer"].removesuffix("/") == issuer and all(
            found[name].startswith("https://") for name in ENDPOINTS
        )
    except (RequestException, AttributeError, LookupError, TypeError, ValueError):
        is_sound = False
    if not is_sound:
        message = _("No OpenID Connect provider answered at %(address)s. Nothing was saved.")
        raise ValidationError(message % {"address": issuer + DISCOVERY})


@transaction.atomic
def save(provider: Provider, *, by: User) -> None:
    """A subject means nothing at another issuer, so changing that forgets every link."""
    if not Provider.objects.filter(pk=provider.pk, issuer=provider.issuer).exists():
        SocialAccount.objects.filter(provider=provider.pk).delete()
    provider.save()
    _note(by, provider, _("Single sign-on set up: %(issuer)s"))


@transaction.atomic
def remove(provider: Provider, *, by: User) -> None:
    SocialAccount.objects.filter(provider=provider.pk).delete()
    _note(by, provider, _("Single sign-on removed: %(issuer)s"))
    provider.delete()


def _note(actor: User, provider: Provider, template: str) -> None:
    detail = template % {"issuer": provider.issuer}
    audit.note(actor, audit.Action.SETTINGS, detail, school_id=provider.school_id)
