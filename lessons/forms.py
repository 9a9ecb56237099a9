from datetime import datetime, time, timedelta

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from games.forms import option_field
from lessons.models import Assignment

DEFAULT_DAYS = 7


class AssignmentForm(forms.ModelForm[Assignment]):
    """Takes an instance that has its class and game. Use it in the school's time zone."""

    class Meta:
        model = Assignment
        fields = ["title", "due_at", "opponents", "bot", "hints"]
        widgets = {
            "due_at": forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
            "opponents": forms.RadioSelect,
        }

    def __init__(self, data: QueryDict | None, *, instance: Assignment) -> None:
        super().__init__(data, instance=instance)
        zone = instance.classroom.school.time_zone.replace("_", " ")
        self.fields["due_at"].help_text = _(
            "School time (%(zone)s). Late work is still welcome."
        ) % {"zone": zone}
        if not instance.due_at:
            day = timezone.localdate() + timedelta(days=DEFAULT_DAYS)
            self.initial["title"] = _(instance.ruleset.name)
            self.initial["due_at"] = datetime.combine(day, time(hour=15))
        for option in instance.ruleset.options:
            self.fields[option.key] = option_field(option)
            self.initial[option.key] = instance.options.get(option.key, option.default)

    def build(self) -> Assignment:
        assignment = self.save(commit=False)
        assignment.options = {o.key: self.cleaned_data[o.key] for o in assignment.ruleset.options}
        return assignment
