from django import forms
from django.utils.translation import gettext as _

from games.choices import bot_choices
from games.engine import Option


class PracticeForm(forms.Form):
    bot = forms.ChoiceField(choices=bot_choices)


def option_field(option: Option) -> forms.Field:
    return forms.IntegerField(
        label=_(option.label),
        help_text=_(option.help),
        initial=option.default,
        min_value=option.minimum,
        max_value=option.maximum,
    )
