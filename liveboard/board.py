"""All that the live board shows, in the same number of queries for any class."""

from dataclasses import dataclass
from math import ceil

from django.utils import timezone

from games.live.redis_link import LINK
from lessons.models import Assignment, Room
from lessons.services.tables import room_of
from liveboard.pupils import Pupil, read_pupils
from liveboard.tables import Table, read_tables


@dataclass(frozen=True)
class Board:
    assignment: Assignment
    room: Room | None
    pupils: list[Pupil]
    tables: list[Table]

    @property
    def here(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.is_here]

    @property
    def missing(self) -> list[Pupil]:
        """Those who are stuck at the door come first."""
        away = [pupil for pupil in self.pupils if not pupil.is_here]
        return sorted(away, key=lambda pupil: not pupil.is_stuck)

    @property
    def is_roll_in_doubt(self) -> bool:
        return not LINK.is_steady

    @property
    def stuck(self) -> list[Pupil]:
        return [pupil for pupil in self.missing if pupil.is_stuck]

    @property
    def is_gathering(self) -> bool:
        return len(self.tables) == len(self.left_over)

    @property
    def unfinished(self) -> list[Table]:
        return [table for table in self.tables if not table.session.is_finished]

    @property
    def left_over(self) -> list[Table]:
        return [each for each in self.unfinished if self.room and self.room.inherited(each.session)]

    @property
    def in_play(self) -> list[Table]:
        room = self.room
        return [each for each in self.unfinished if room and not room.inherited(each.session)]

    @property
    def in_trouble(self) -> list[int]:
        return [table.number for table in self.in_play if table.has_offline or table.idle_minutes]

    @property
    def minutes_left(self) -> int | None:
        if self.room is None or self.room.bell_at is None:
            return None
        return max(0, ceil((self.room.bell_at - timezone.now()).total_seconds() / 60))


def read_board(assignment: Assignment) -> Board:
    room, pupils = room_of(assignment), read_pupils(assignment)
    return Board(assignment, room, pupils, read_tables(pupils, room))
