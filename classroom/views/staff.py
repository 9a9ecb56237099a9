"""Staff passwords: changed, forgotten, and set from a link."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views
from django.contrib.auth.decorators import login_not_required
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from classroom.access import get_resettable_staff, signed_in, signed_in_educator
from classroom.forms import submitted
from classroom.forms.staff import EmailForm, ForgottenPasswordForm
from classroom.services import sign_in
from classroom.services.staff import note_new_password, password_link


class ChangePassword(SuccessMessageMixin[Any], views.PasswordChangeView):
    template_name = "classroom/change_password.html"
    success_url = reverse_lazy("home")
    success_message = gettext_lazy("Your password is changed.")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        signed_in_educator(request)
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        note_new_password(form.user, was_lost=False)
        return response


@sensitive_post_parameters()
def change_email(request: HttpRequest) -> HttpResponse:
    form = EmailForm(submitted(request), instance=signed_in_educator(request))
    if form.is_valid():
        user = form.save(commit=False)
        user.is_email_from_roster = user.is_email_from_roster and "email" not in form.changed_data
        user.save(update_fields=["email", "is_email_from_roster"])
        messages.success(request, _("Your email address is saved."))
        return redirect("home")
    return render(request, "classroom/change_email.html", {"form": form})


@method_decorator(login_not_required, name="dispatch")
class ForgottenPassword(SuccessMessageMixin[Any], views.PasswordResetView):
    template_name = "classroom/forgotten_password.html"
    email_template_name = "classroom/email/password_link.txt"
    subject_template_name = "classroom/email/password_link_subject.txt"
    form_class = ForgottenPasswordForm
    success_url = reverse_lazy("classroom:staff-sign-in")
    success_message = gettext_lazy(
        "If an account has that address, a link is on its way. "
        "If nothing comes, ask your administrator for one."
    )

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.EMAIL_URL:
            return render(request, self.template_name)
        return super().dispatch(request, *args, **kwargs)


class SetPassword(views.PasswordResetConfirmView):
    template_name = "classroom/set_password.html"
    success_url = reverse_lazy("home")
    post_reset_login = True
    post_reset_login_backend = "classroom.auth.StaffBackend"

    def form_valid(self, form: Any) -> HttpResponse:
        sign_in.unlock(form.user)
        response = super().form_valid(form)
        note_new_password(form.user, was_lost=True)
        return response


@require_POST
def make_password_link(request: HttpRequest, school_id: UUID, teacher_id: UUID) -> HttpResponse:
    member = get_resettable_staff(signed_in(request), school_id, teacher_id)
    link = request.build_absolute_uri(password_link(member, by=signed_in(request)))
    request.session["new_link"] = {"link": link, "label": str(member)}
    return redirect("classroom:staff", school_id)
