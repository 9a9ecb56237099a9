"""How the apps above this one add to the table. They register in `AppConfig.ready`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from classroom.models import User
from games.models import GameSession


@dataclass(frozen=True)
class TableExtension:
    template: str
    """Included in the table's page, with `context` as the variable `extension`."""
    script: str
    """The static path of an ES module that exports `install(table)`."""
    stylesheet: str
    context: Callable[[User, GameSession], dict[str, Any] | None]
    """None leaves the extension off this player's table."""


TABLE_EXTENSIONS: dict[str, TableExtension] = {}


class Moment(NamedTuple):
    """A position worth a second look: the one after the move with this revision."""

    revision: int
    text: str
    """It may say what was held, but names nobody."""
    cards: tuple[str, ...] = ()
    """It is left out of a review in which the coach speaks of these cards at that point."""


REPLAY_MOMENTS: dict[str, Callable[[GameSession, User, User], list[Moment]]] = {}
"""Each is called with the student whose seat is shown, and the viewer, once for every frame."""
