"""Setting an authenticator app up, and giving its code."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from classroom import two_steps
from classroom.access import signed_in_adult
from classroom.cipher import decrypt, encrypt
from classroom.forms import submitted
from classroom.forms.account import CodeForm
from classroom.models import SecondFactor, User
from classroom.services import second_factors
from classroom.views.shortcuts import onward_path, showing_refusal

OFFERED = "offered_secret"


@sensitive_post_parameters()
def second_step(request: HttpRequest) -> HttpResponse:
    user, form = signed_in_adult(request), CodeForm(submitted(request))
    if two_steps.factor_of(user) is None:
        return _set_up(request, user, form)
    if form.is_valid():
        try:
            factor = second_factors.spend_code(user, form.cleaned_data["code"])
        except ValidationError as refusal:
            form.add_error("code", refusal)
        else:
            two_steps.note_passed(request, factor)
    if not two_steps.is_owed(user, request.session):
        return redirect(onward_path(request))
    return render(request, "classroom/second_step.html", {"form": form})


def _set_up(request: HttpRequest, user: User, form: CodeForm) -> HttpResponse:
    secret = decrypt(request.session.setdefault(OFFERED, encrypt(second_factors.new_secret())))
    if form.is_valid():
        try:
            factor = second_factors.turn_on(user, secret, form.cleaned_data["code"])
        except ValidationError as refusal:
            form.add_error("code", refusal)
        else:
            del request.session[OFFERED]
            two_steps.note_passed(request, factor)
            return _show_new_codes(request, factor)
    address = second_factors.generator(secret).get_provisioning_uri(user.username, "Counterplay")
    context = {
        "form": form,
        "address": address,
        "secret": " ".join(secret[first : first + 4] for first in range(0, len(secret), 4)),
        "is_required": two_steps.is_required_of(user),
    }
    return render(request, "classroom/set_up_two_steps.html", context)


@require_POST
@sensitive_post_parameters()
def change_two_steps(request: HttpRequest) -> HttpResponse:
    """It takes a code, so that an unattended laptop will not do."""
    user = signed_in_adult(request)
    with showing_refusal(request):
        factor = second_factors.spend_code(user, request.POST.get("code", ""))
        if "turn_off" not in request.POST:
            return _show_new_codes(request, factor)
        second_factors.turn_off(user, by=user)
        messages.success(request, _("That authenticator app no longer signs you in."))
    return redirect("classroom:account")


def _show_new_codes(request: HttpRequest, factor: SecondFactor) -> HttpResponse:
    context = {
        "codes": second_factors.replace_recovery_codes(factor),
        "onward": onward_path(request),
    }
    return render(request, "classroom/recovery_codes.html", context)
