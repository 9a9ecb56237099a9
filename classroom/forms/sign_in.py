from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from classroom.auth import students_called
from classroom.models import Classroom, User
from classroom.names import fold

# A tablet must not "correct" a child's name, nor offer the last child's password.
_AS_TYPED = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


class StudentSignInForm(forms.Form):
    code = forms.CharField(
        label=_("Class code"),
        max_length=40,
        widget=forms.TextInput(_AS_TYPED | {"autocapitalize": "characters"}),
        error_messages={"required": _("Type the class code from your card.")},
    )
    name = forms.CharField(
        label=_("Your name"),
        max_length=150,
        widget=forms.TextInput(_AS_TYPED),
        error_messages={"required": _("Type your name.")},
    )
    password = forms.CharField(
        label=_("Password"),
        max_length=100,
        widget=forms.TextInput(_AS_TYPED | {"autocapitalize": "none"}),
        error_messages={"required": _("Type the password from your card.")},
    )

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_code(self) -> Classroom:
        classroom = Classroom.objects.filter(code=fold(self.cleaned_data["code"]).upper()).first()
        if classroom is None:
            raise forms.ValidationError(_("We can't find that class. Check the code on your card."))
        return classroom

    def clean(self) -> None:
        if self.errors:
            return
        students = students_called(self.cleaned_data["code"], self.cleaned_data["name"])
        if not students:
            self.add_error("name", _("We can't find that name in this class. Check your card."))
            return
        student = authenticate(
            self.request, students=students, password=self.cleaned_data["password"]
        )
        if student is None:
            self.add_error(
                "password", _("That's not the password. Try again, or ask your teacher.")
            )
        else:
            self.student = student

    def get_user(self) -> User:
        return self.student


class StaffSignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That username and password do not match. Check both and try again."),
    }
