from datetime import datetime, time, timedelta

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from games.choices import bot_choices_for
from games.forms import GameSettingsMixin
from lessons.models import Assignment

DEFAULT_DAYS = 7


class AssignmentForm(GameSettingsMixin, forms.ModelForm[Assignment]):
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
        ruleset, is_new = instance.ruleset, not instance.due_at
        zone = instance.classroom.school.time_zone.replace("_", " ")
        self.fields["due_at"].help_text = _(
            "School time (%(zone)s). Late work is still welcome."
        ) % {"zone": zone}
        self.fields["bot"].widget.choices = bot_choices_for(ruleset)
        if not ruleset.offers_hints:
            del self.fields["hints"]
        if is_new:
            day = timezone.localdate() + timedelta(days=DEFAULT_DAYS)
            self.initial["title"] = _(ruleset.name)
            self.initial["due_at"] = datetime.combine(day, time(hour=15))
        options = ruleset.presets[0].options if is_new else instance.options
        seats = (
            ruleset.table_sizes[len(ruleset.table_sizes) // 2]
            if is_new and ruleset.people_per_seat > 1
            else instance.seats
        )
        self.add_settings(ruleset, options, seats, ruleset.table_sizes)

    def basics(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.setting_names]

    def build(self) -> Assignment:
        assignment = self.save(commit=False)
        assignment.options, assignment.seats = self.chosen_options(), self.chosen_seats()
        return assignment
