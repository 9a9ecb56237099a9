from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.engine.text import gettext_noop

Options = dict[str, int | str]


class BadOption(ValueError):
    def __init__(self, template: str, **fields: object) -> None:
        super().__init__(template.format_map(fields))
        self.template, self.fields = template, fields


@dataclass(frozen=True, kw_only=True)
class Option(ABC):
    """A setting that is chosen before a game starts."""

    key: str
    label: str
    help: str
    default: int | str

    @abstractmethod
    def parse(self, value: object) -> int | str:
        """Takes a value from JSON, a form or a command line. Raises `BadOption`."""


@dataclass(frozen=True, kw_only=True)
class NumberOption(Option):
    minimum: int
    maximum: int

    def parse(self, value: object) -> int:
        try:
            number = int(str(value))
        except ValueError:
            number = None
        if number is None or not self.minimum <= number <= self.maximum:
            template = gettext_noop("{key} must be a whole number from {minimum} to {maximum}.")
            raise BadOption(template, key=self.key, minimum=self.minimum, maximum=self.maximum)
        return number


@dataclass(frozen=True, kw_only=True)
class ChoiceOption(Option):
    choices: Mapping[str, str]
    """Labels, by value."""

    def parse(self, value: object) -> str:
        if not isinstance(value, str) or value not in self.choices:
            template = gettext_noop("{key} must be one of: {choices}.")
            raise BadOption(template, key=self.key, choices=", ".join(self.choices))
        return value


@dataclass(frozen=True, kw_only=True)
class Preset:
    """Options that go well together."""

    label: str
    help: str
    options: Options


def resolve_options(declared: Sequence[Option], given: Mapping[str, object]) -> Options:
    known = [option.key for option in declared]
    for key in given:
        if key not in known:
            template = gettext_noop("There is no option {key!r}. This game has: {known}.")
            raise BadOption(template, key=key, known=", ".join(known))
    return {option.key: option.parse(given.get(option.key, option.default)) for option in declared}
