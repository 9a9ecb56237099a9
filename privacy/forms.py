from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.models import AuditEntry, School, User
from classroom.names import fold


class PolicyForm(forms.ModelForm[School]):
    class Meta:
        model = School
        fields = ["retention_years", "privacy_contact"]


class SearchForm(forms.Form):
    q = forms.CharField(label=_("Name, username or id"), max_length=150, required=False)


class AuditFilterForm(forms.Form):
    action = forms.ChoiceField(
        label=_("Show"), choices=[("", _("Everything")), *AuditEntry.Action.choices], required=False
    )


class ErasureForm(forms.Form):
    username = forms.CharField(
        label=_("To confirm, type their username"), widget=forms.TextInput({"autocomplete": "off"})
    )

    def __init__(self, data: Any, *, student: User) -> None:
        super().__init__(data)
        self.student = student
        self.fields["username"].help_text = _("It is %(name)s.") % {"name": student.username}

    def clean_username(self) -> None:
        if fold(self.cleaned_data["username"]) != fold(self.student.username):
            raise forms.ValidationError(_("That is not their username. Nothing was erased."))
