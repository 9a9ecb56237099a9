from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from django.utils.translation import gettext as _

from classroom.models import User
from games.models import GameSession
from games.replay.seating import Seating


class Sight(StrEnum):
    EVERYTHING = "everything"
    SEAT = "seat"
    PUBLIC = "public"


@dataclass(frozen=True)
class Vantage:
    """Where somebody watches a game from, and how much they may see. `games.access` grants it."""

    viewer: User
    session: GameSession
    seating: Seating
    seat: int
    sight: Sight
    last_revision: int
    """For someone who has left a game that goes on, it stops at their last move."""
    student: User | None
    """The student at the seat, if the viewer may see their moments."""

    @property
    def is_own(self) -> bool:
        """Whether the viewer played in this seat."""
        return self.seating.seats_by_user.get(self.viewer.pk) == self.seat

    @property
    def why_no_coach(self) -> str:
        """Empty if there is one. It tells what was held, so it waits for the hands to be shown."""
        if not self.session.counts:
            return _("Only a real game can be reviewed or tried again.")
        if self.sight is not Sight.EVERYTHING:
            return _("The coach waits until this game is over, and any that were dealt alike.")
        return ""

    @property
    def coached(self) -> User | None:
        """Whose slips the coach may point out to this viewer."""
        return self.viewer if self.is_own else self.student

    def without_names(self) -> Self:
        return replace(self, seating=self.seating.without_names())
