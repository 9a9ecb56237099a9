"""Who sits where, once it is known which students are playing."""

from collections.abc import Sequence
from math import ceil

from classroom.models import User
from games.bots import BOTS
from games.services.play import Occupant
from lessons.models import Assignment


def students_wanted(assignment: Assignment) -> int:
    """Against a bot, students play alone, unless the game is for teams."""
    if assignment.opponents == Assignment.Opponents.CLASSMATES:
        return assignment.seats
    return ceil(assignment.seats / 2) if assignment.ruleset.people_per_seat > 1 else 1


def seat(assignment: Assignment, students: Sequence[User], games_played: int) -> list[Occupant]:
    """Where the seats differ, each game swaps them, so that everyone tries both sides."""
    ruleset = assignment.ruleset
    seats = ruleset.seats_for(assignment.seats)
    used = 1 if assignment.opponents == Assignment.Opponents.BOT else seats
    groups = [students[index::used] for index in range(used) if students[index::used]]
    seated: list[Occupant] = [*groups, *[BOTS[assignment.bot]] * (seats - len(groups))]
    turn = games_played % seats if ruleset.seat_names else 0
    return [*seated[turn:], *seated[:turn]]
