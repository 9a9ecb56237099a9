from typing import Any

from django.contrib.auth import views
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _

from classroom.access import signed_in_educator
from classroom.forms.sign_in import StaffSignInForm, StudentSignInForm


class StudentSignIn(views.LoginView):
    template_name = "classroom/student_sign_in.html"

    def get_form_class(self) -> Any:
        return StudentSignInForm

    def get_initial(self) -> dict[str, Any]:
        return {"code": self.request.GET.get("code", "")}


class StaffSignIn(views.LoginView):
    template_name = "classroom/staff_sign_in.html"
    form_class = StaffSignInForm


class ChangePassword(SuccessMessageMixin[Any], views.PasswordChangeView):
    template_name = "classroom/change_password.html"
    success_url = reverse_lazy("home")
    success_message = _("Your password is changed.")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        signed_in_educator(request)
        return super().dispatch(request, *args, **kwargs)
