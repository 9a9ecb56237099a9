from typing import Any

from django.conf import settings
from django.contrib.auth import views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from classroom import devices
from classroom.forms.sign_in import StaffSignInForm, StudentSignInForm
from classroom.signals import announce_sign_out


class StudentSignIn(views.LoginView):
    template_name = "classroom/student_sign_in.html"
    next_page = settings.STUDENT_HOME

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """A class's tablet goes back to its page, unless it was sent here to type."""
        if "code" not in request.GET and (classroom := devices.class_of_device(request)):
            return redirect(classroom.join_path)
        return super().get(request, *args, **kwargs)

    def get_form_class(self) -> Any:
        return StudentSignInForm

    def get_initial(self) -> dict[str, Any]:
        return {"code": self.request.GET.get("code", "")}

    def get_redirect_url(self) -> str:
        """Never `next`: on a shared device, that is the page that the last child had open."""
        return ""

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        if devices.class_of_device(self.request) not in {None, form.cleaned_data["code"]}:
            devices.forget_class(response)
        return response


class StaffSignIn(views.LoginView):
    template_name = "classroom/staff_sign_in.html"
    form_class = StaffSignInForm


class SignOut(views.LogoutView):
    def post(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        """Django's own signal comes while the session still exists."""
        user_id = request.user.pk
        response = super().post(request, *args, **kwargs)
        announce_sign_out([user_id] if user_id else [])
        return response
