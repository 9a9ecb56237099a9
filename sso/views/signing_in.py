import logging
from collections.abc import Iterator
from contextlib import contextmanager
from time import time
from typing import Any

import msgspec
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.providers.openid_connect.views import callback as allauth_callback
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe
from requests import RequestException

from classroom import two_steps
from classroom.access import find_invitation
from classroom.forms import submitted
from classroom.forms.sign_in import StudentSignInForm
from classroom.models import User
from classroom.views.shortcuts import showing_refusal
from sso import links
from sso.adapter import NotVouched, Vouched
from sso.auth import BACKEND
from sso.forms import StaffConnectForm
from sso.identity import Identity
from sso.models import Provider

logger = logging.getLogger(__name__)

UNMATCHED = "unmatched_identity"
CONNECT_WITHIN_SECONDS = 600


@login_not_required
@require_safe
def choose(request: HttpRequest) -> HttpResponse:
    context = {"providers": Provider.objects.select_related("school")}
    return render(request, "sso/choose.html", context)


@login_not_required
@require_safe
def begin(request: HttpRequest, provider_id: str) -> HttpResponse:
    """By a link, since our Content-Security-Policy lets no form lead to another site."""
    provider = get_object_or_404(Provider, pk=provider_id)
    data = {"invitation": request.GET.get("invitation", "")[:100]}
    with _explaining_failure(request, provider):
        speaker = get_adapter().get_provider(request, provider.pk)
        response: HttpResponse = speaker.redirect(request, "login", data=data)
        return response
    return redirect("classroom:student-sign-in")


@login_not_required
@require_safe
def callback(request: HttpRequest, provider_id: str) -> HttpResponse:
    provider = get_object_or_404(Provider, pk=provider_id)
    with _explaining_failure(request, provider), showing_refusal(request):
        try:
            allauth_callback(request, provider.pk)
        except Vouched as answer:
            identity = Identity.from_claims(provider, answer.subject, answer.claims)
            return _admit(request, provider, identity, answer.invitation_token)
    return redirect("classroom:student-sign-in")


def _admit(
    request: HttpRequest, provider: Provider, identity: Identity, token: str
) -> HttpResponse:
    user = links.find_linked(provider, identity)
    if user is None and token:
        invitation = find_invitation(token)
        if invitation is None or invitation.school != provider.school:
            raise ValidationError(_("That invitation no longer works. Ask for a new one."))
        user = links.accept(invitation, provider, identity)
    if user := user or links.link_by_roster(provider, identity):
        return _sign_in(request, user)
    request.session[UNMATCHED] = [time(), msgspec.to_builtins(identity)]
    return redirect("sso-connect")


@login_not_required
@sensitive_post_parameters()
def connect(request: HttpRequest) -> HttpResponse:
    """Somebody whom the roster cannot match shows who they are, once, in the usual way."""
    came_at, saved = request.session.get(UNMATCHED, (0, None))
    provider = saved and Provider.objects.filter(pk=saved["provider_id"]).first()
    if not provider or time() > came_at + CONNECT_WITHIN_SECONDS:
        return redirect("classroom:student-sign-in")
    identity, is_staff = msgspec.convert(saved, Identity), "staff" in request.GET
    form: Any = (StaffConnectForm if is_staff else StudentSignInForm)(request, submitted(request))
    if form.is_valid():
        with showing_refusal(request):
            response = _sign_in(request, links.link(provider, identity, form.get_user()))
            if is_staff and form.factor:
                two_steps.note_passed(request, form.factor)
            return response
    context = {"provider": provider, "identity": identity, "form": form, "is_staff": is_staff}
    return render(request, "sso/connect.html", context)


def _sign_in(request: HttpRequest, user: User) -> HttpResponse:
    request.session.pop(UNMATCHED, None)
    login(request, user, backend=BACKEND)
    return redirect("home")


@contextmanager
def _explaining_failure(request: HttpRequest, provider: Provider) -> Iterator[None]:
    """allauth lets a provider's malformed answer through as whatever error it happens to cause."""
    try:
        yield
    except (NotVouched, RequestException, LookupError, TypeError, ValueError) as error:
        logger.warning("Single sign-on failed at %s: %s", provider.issuer, _cause(error))
        notice = _("Signing in with %(provider)s did not work. Try again, or use your password.")
        messages.error(request, notice % {"provider": provider})


def _cause(error: Exception) -> str:
    return type(error.__cause__ or error).__name__
