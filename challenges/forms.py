from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from games.engine import AnyRuleset, Options


class ChallengeForm(forms.Form):
    """Two choices, and nowhere to write."""

    def __init__(self, data: QueryDict | None, ruleset: AnyRuleset) -> None:
        super().__init__(data)
        self.ruleset = ruleset
        self.fields["classmate"] = forms.UUIDField(
            error_messages=dict.fromkeys(["required", "invalid"], _("Pick a classmate."))
        )
        self.fields["preset"] = forms.TypedChoiceField(
            choices=[(index, preset.label) for index, preset in enumerate(ruleset.presets)],
            coerce=int,
            error_messages=dict.fromkeys(["required", "invalid_choice"], _("Pick a way to play.")),
        )

    def chosen_options(self) -> Options:
        index: int = self.cleaned_data["preset"]
        return self.ruleset.presets[index].options
