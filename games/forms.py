from typing import Any

from django import forms
from django.utils.translation import gettext as _

from games.choices import bot_choices
from games.engine import ChoiceOption, NumberOption, Option


class PracticeForm(forms.Form):
    bot = forms.ChoiceField(choices=bot_choices)


def option_field(option: Option) -> forms.Field:
    common: dict[str, Any] = {"label": _(option.label), "help_text": _(option.help)}
    match option:
        case NumberOption():
            return forms.IntegerField(min_value=option.minimum, max_value=option.maximum, **common)
        case ChoiceOption():
            choices = [(value, _(label)) for value, label in option.choices.items()]
            return forms.ChoiceField(choices=choices, **common)
    raise TypeError(f"No form field is known for {option!r}.")
