from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Options = dict[str, int]


class BadOption(ValueError):
    pass


@dataclass(frozen=True, kw_only=True)
class Option:
    """A setting that is chosen before a game starts."""

    key: str
    label: str
    help: str
    default: int
    minimum: int
    maximum: int

    def parse(self, value: object) -> int:
        """Accept a number, or its digits as a command line or a form gives them."""
        try:
            number = int(str(value))
        except ValueError:
            number = None
        if number is None or not self.minimum <= number <= self.maximum:
            raise BadOption(
                f"{self.key} must be a whole number from {self.minimum} to {self.maximum}."
            )
        return number


def resolve_options(declared: Sequence[Option], given: Mapping[str, object]) -> Options:
    known = [option.key for option in declared]
    for key in given:
        if key not in known:
            raise BadOption(f"There is no option {key!r}. This game has: {', '.join(known)}.")
    return {option.key: option.parse(given.get(option.key, option.default)) for option in declared}
