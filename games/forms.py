import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from games.choices import bot_choices_for
from games.collection import Collection
from games.engine import AnyRuleset, BadOption, ChoiceOption, Deck, NumberOption, Option, Options

MOST_COPIES_TYPED = 99


class PresetButton(NamedTuple):
    label: str
    help: str
    values: str
    """JSON: what it puts in each field."""


class GameSettingsMixin(forms.BaseForm):
    """A field for each of a game's options, and one for the size of the table if it can vary."""

    ruleset: AnyRuleset

    def add_settings(
        self, ruleset: AnyRuleset, options: Mapping[str, object], seats: int, sizes: Sequence[int]
    ) -> None:
        self.ruleset = ruleset
        fields = {option.key: option_field(option) for option in ruleset.options}
        if len(sizes) > 1:
            fields["seats"] = forms.TypedChoiceField(
                label=_("Players at a table"),
                help_text=_(
                    "They split into two teams. Against a bot, half this many play it together."
                )
                if ruleset.people_per_seat > 1
                else _("Bots take any seats that are left."),
                choices=[(count, count) for count in sizes],
                coerce=int,
                required=False,
            )
        self.fields.update(fields)
        self.setting_names = list(fields)
        self.initial = {**self.initial, **ruleset.resolve_options(options), "seats": seats}

    def settings(self) -> list[forms.BoundField]:
        return [self[name] for name in self.setting_names]

    def presets(self) -> list[PresetButton]:
        resolve = self.ruleset.resolve_options
        return [
            PresetButton(_(preset.label), _(preset.help), json.dumps(resolve(preset.options)))
            for preset in self.ruleset.presets
        ]

    def chosen_options(self) -> Options:
        """A field that is left empty keeps the game's default."""
        given = {option.key: self.cleaned_data[option.key] for option in self.ruleset.options}
        return {key: value for key, value in given.items() if value not in (None, "")}

    def chosen_seats(self) -> int:
        seats: int = self.cleaned_data.get("seats") or min(self.ruleset.seat_counts)
        return seats


class PracticeForm(GameSettingsMixin, forms.Form):
    def __init__(self, data: QueryDict | None, ruleset: AnyRuleset, initial: Options) -> None:
        super().__init__(data)
        self.fields["bot"] = forms.ChoiceField(
            choices=bot_choices_for(ruleset),
            error_messages=dict.fromkeys(
                ["required", "invalid_choice"], _("Choose a bot to play against.")
            ),
        )
        self.add_settings(ruleset, initial, min(ruleset.seat_counts), ruleset.seat_counts)
        if ruleset.seat_names:
            self.fields["seat"] = forms.TypedChoiceField(
                label=_("Your side"),
                choices=list(enumerate(map(_, ruleset.seat_names))),
                coerce=int,
                required=False,
                initial=0,
                widget=forms.RadioSelect,
            )


class PrintForm(GameSettingsMixin, forms.Form):
    """Whatever the address leaves out is at its default."""

    def __init__(self, query: QueryDict, ruleset: AnyRuleset, saved_deck: Deck | None) -> None:
        seats = min(ruleset.seat_counts)
        super().__init__({**ruleset.resolve_options({}), "seats": seats, **query.dict()})
        self.single_decks: dict[str, Deck] = {}
        rules = ruleset.deck_rules
        # Only where everybody has a deck does the size of the table change what is printed.
        self.add_settings(ruleset, {}, seats, ruleset.seat_counts if rules else ())
        if rules:
            self.fields["seats"].help_text = _("Each gets a starter deck, unless they share one.")
            choices = {"": _("Starter decks"), "boosters": _("One of each booster card")}
            self.single_decks["boosters"] = dict.fromkeys(rules.prices, 1)
            if saved_deck:
                choices["saved"], self.single_decks["saved"] = _("My saved deck"), saved_deck
            self.fields["cards"] = forms.ChoiceField(
                label=_("Cards to print"),
                choices=choices,
                required=False,
                error_messages={"invalid_choice": _("You have no such deck. Choose another.")},
            )
            self.setting_names.insert(0, "cards")

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.ruleset.resolve_options(self.chosen_options(), self.chosen_seats())
        except BadOption as error:
            raise forms.ValidationError(_(error.template).format_map(error.fields)) from error

    def decks(self) -> Sequence[Deck]:
        if name := self.cleaned_data.get("cards"):
            return [self.single_decks[name]]
        options = self.ruleset.resolve_options(self.chosen_options())
        return self.ruleset.paper_decks(options, self.chosen_seats())


class DeckForm(forms.Form):
    """A number of copies for each card. Whether they make a legal deck is for the rules to say."""

    def __init__(self, data: QueryDict | None, collection: Collection) -> None:
        super().__init__(
            data, initial=dict.fromkeys(collection.ruleset.cards, 0) | {**collection.deck}
        )
        for slug, card in collection.ruleset.cards.items():
            self.fields[slug] = forms.IntegerField(
                label=_(card.name), min_value=0, max_value=MOST_COPIES_TYPED, required=False
            )

    def deck(self) -> Deck:
        return {slug: copies for slug, copies in self.cleaned_data.items() if copies}


def option_field(option: Option) -> forms.Field:
    common: dict[str, Any] = {
        "label": _(option.label),
        "help_text": _(option.help),
        "required": False,
    }
    match option:
        case NumberOption():
            return forms.IntegerField(min_value=option.minimum, max_value=option.maximum, **common)
        case ChoiceOption():
            choices = [(value, _(label)) for value, label in option.choices.items()]
            return forms.ChoiceField(choices=choices, **common)
    raise TypeError(f"No form field is known for {option!r}.")
