from collections.abc import Iterable
from math import comb

from msgspec import Struct

from games.engine.cards import Piece


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that happened: `piece` did it, to `targets`, and it concerns `seat`."""

    kind: str
    seat: int | None = None
    piece: Piece | None = None
    targets: tuple[Piece, ...] = ()
    numbers: dict[str, int] = {}
    audience: tuple[int, ...] | None = None
    """The seats that may know of it; None is everyone."""
    aimed_at: int | None = None
    """A second seat, to which `seat` did it."""
    suit: str | None = None

    def is_known_to(self, seat: int | None) -> bool:
        """None is an onlooker."""
        return self.audience is None or seat in self.audience


class Chance(Struct, frozen=True):
    """A seat could see a threat and could play its counter. No player is ever sent one."""

    seat: int
    threat: str
    defense: str
    alternatives: tuple[str, ...]
    luck: float
    """How often playing cards at random would have taken it."""
    taken: bool = False


def blind_luck(counters: int, others: int, plays: int) -> float:
    """The probability that a counter is among `plays` cards picked blindly."""
    if others < plays:
        return 1.0
    return 1 - comb(others, plays) / comb(others + counters, plays)


class Log:
    """Collects what one move makes happen."""

    def __init__(self) -> None:
        self.recording = True
        self.events: list[Event] = []
        self.chances: list[Chance] = []

    def tell(
        self,
        kind: str,
        seat: int | None = None,
        piece: Piece | None = None,
        targets: Iterable[Piece] = (),
        *,
        audience: tuple[int, ...] | None = None,
        aimed_at: int | None = None,
        suit: str | None = None,
        **numbers: int,
    ) -> None:
        if self.recording:
            event = Event(kind, seat, piece, tuple(targets), numbers, audience, aimed_at, suit)
            self.events.append(event)


class Silence(Log):
    """The log for playouts, which nobody reads."""

    def __init__(self) -> None:
        super().__init__()
        self.recording = False
