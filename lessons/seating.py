"""Who sits where, once it is known which students are playing."""

from collections.abc import Mapping, Sequence
from math import ceil
from uuid import UUID

from classroom.models import User
from games.bots import BOTS
from games.services.play import Occupant
from lessons.models import Assignment


def students_wanted(assignment: Assignment) -> int:
    """Against a bot, students play alone, unless the game is for teams."""
    if assignment.opponents == Assignment.Opponents.CLASSMATES:
        return assignment.seats
    return ceil(assignment.seats / 2) if assignment.ruleset.people_per_seat > 1 else 1


def seat(
    assignment: Assignment, students: Sequence[User], last_seats: Mapping[UUID, int]
) -> list[Occupant]:
    """Where the seats differ, those who last had the first move on, so that they try both sides."""
    ruleset, bot = assignment.ruleset, BOTS[assignment.bot]
    seats = ruleset.seats_for(assignment.seats)
    if not ruleset.seat_names:
        return [*students, *[bot] * (seats - len(students))]
    if assignment.opponents == Assignment.Opponents.BOT or len(students) == 1:
        place = (last_seats.get(students[0].pk, -1) + 1) % seats
        return [students if each == place else bot for each in range(seats)]
    queue = sorted(students, key=lambda student: -last_seats.get(student.pk, 0.5))
    size = ceil(len(queue) / seats)
    return [queue[each * size : (each + 1) * size] for each in range(seats)]
