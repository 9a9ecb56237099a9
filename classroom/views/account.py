"""An adult's own account, and its API tokens."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import two_steps
from classroom.access import signed_in_adult
from classroom.forms import submitted
from classroom.forms.account import CodeForm, TokenForm
from classroom.services import tokens
from classroom.views.shortcuts import showing_refusal


def account(request: HttpRequest) -> HttpResponse:
    user, form, new_token = signed_in_adult(request), TokenForm(submitted(request)), None
    if form.is_valid():
        with showing_refusal(request):  # no redirect, or the token would be stored in the session
            new_token = tokens.issue_token(user, form.cleaned_data["name"], by=user)
            form = TokenForm()
    context = {
        "factor": two_steps.factor_of(user),
        "is_required": two_steps.is_required_of(user),
        "code_form": CodeForm(),
        "form": form,
        "new_token": new_token,
        "tokens": user.api_tokens.all(),
    }
    return render(request, "classroom/account.html", context)


@require_POST
def revoke_token(request: HttpRequest, token_id: UUID) -> HttpResponse:
    user = signed_in_adult(request)
    tokens.revoke_token(get_object_or_404(user.api_tokens, pk=token_id), by=user)
    messages.success(request, _("That token no longer works."))
    return redirect("classroom:account")
