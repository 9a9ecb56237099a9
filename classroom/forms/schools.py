from typing import Any

from django import forms
from django.contrib.auth.forms import BaseUserCreationForm
from django.utils.translation import gettext_lazy as _

from classroom.models import Invitation, Role, School, User
from classroom.models.schools import time_zones


def _time_zone_choices() -> list[tuple[str, Any]]:
    return [("", _("Choose…")), *((name, name.replace("_", " ")) for name in time_zones())]


class SchoolForm(forms.ModelForm[School]):
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=_time_zone_choices,
        help_text=_("Due dates and reports follow this clock."),
        widget=forms.Select({"data-suggest-time-zone": True}),
    )

    class Meta:
        model = School
        fields = ["name", "time_zone"]


class SchoolSettingsForm(SchoolForm):
    class Meta(SchoolForm.Meta):
        fields = [*SchoolForm.Meta.fields, "requires_two_steps"]


class RoleForm(forms.Form):
    role = forms.ChoiceField(
        label=_("Role"),
        choices=[(role.value, role.label) for role in (Role.TEACHER, Role.ADMINISTRATOR)],
        help_text=_("An administrator sees every student of the school, and can erase them."),
    )


class InvitationForm(forms.ModelForm[Invitation]):
    class Meta:
        model = Invitation
        fields = ["label", "role"]


class AccountForm(BaseUserCreationForm[User]):
    class Meta:
        model = User
        fields = ["first_name", "last_name", "username", "email"]
        help_texts = {
            "username": _("What you will sign in with. An email address works well."),
            "email": _("Optional. It is used to reset a forgotten password, and for warnings."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["first_name"].required = True
        self.fields["username"].widget.attrs.pop("autofocus")
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        self.fields["password2"].help_text = ""
        for name in ("password1", "password2"):
            self.fields[name].widget.render_value = True

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.adults().filter(username__iexact=username).exists():
            raise forms.ValidationError(_("That username is taken."))
        return username
