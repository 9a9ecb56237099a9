"""How a rematch stands, as one player of the finished game sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import TextChoices
from django.utils import timezone

from challenges.access import classes_open_to
from challenges.models import RematchAnswer
from classroom.models import User
from games import presence
from games.models import GameSession, Player
from games.updates import read_players
from lessons.models import Assignment, KeepApart, Room
from lessons.progress import Step, progress_of
from lessons.services.tables import room_of


class Stance(TextChoices):
    DECIDING = "deciding"
    READY = "ready"
    UNAVAILABLE = "unavailable"
    """They said no, left, or may not play. The others are never told which."""


@dataclass(frozen=True)
class Rematch:
    players: Sequence[Player]
    """The finished table, bots included."""
    me: Player
    assignment: Assignment | None
    stances: dict[Player, Stance]
    """Each person's. It is empty unless `me` may have a rematch."""
    next_game: GameSession | None = None
    """The rematch, once it has started with `me` in it, and until it ends."""

    @property
    def is_open(self) -> bool:
        return bool(self.stances)

    @property
    def stance(self) -> Stance:
        return self.stances.get(self.me, Stance.UNAVAILABLE)

    @property
    def others(self) -> list[tuple[Player, Stance]]:
        return [(player, stance) for player, stance in self.stances.items() if player != self.me]

    def who_is(self, stance: Stance) -> list[Player]:
        """Of the others."""
        return [player for player, theirs in self.others if theirs == stance]


def assignment_of(session: GameSession) -> Assignment | None:
    return Assignment.objects.select_related("classroom").filter(games__session=session).first()


def read_rematch(me: Player, assignment: Assignment | None) -> Rematch:
    session = me.session
    players = read_players(session)
    people = {player: player.user for player in players if player.user}
    if not (session.is_finished and session.counts and len(people) > 1):
        return Rematch(players, me, assignment, {})

    answers = RematchAnswer.objects.filter(player__in=people).select_related("next_game")
    said, moved_on = {}, {}
    for answer in answers.defer("next_game__state"):
        if answer.next_game and not answer.next_game.is_finished:
            moved_on[answer.player_id] = answer.next_game
        elif not answer.next_game and answer.given_at > timezone.now() - answer.STANDS_FOR:
            said[answer.player_id] = Stance.READY if answer.is_yes else Stance.UNAVAILABLE
    if me.pk in moved_on:
        return Rematch(players, me, assignment, {}, moved_on[me.pk])

    students = list(people.values())
    if assignment:
        allowed = _allowed_by_assignment(assignment, session, players, students)
    else:
        allowed = _allowed_by_class(people[me], students)
    if me.user_id not in allowed or _any_kept_apart(students):
        return Rematch(players, me, assignment, {})

    here = {me, *presence.at_table(people)}
    stances = {
        player: said.get(player.pk, Stance.DECIDING)
        if player in here and player.user_id in allowed and player.pk not in moved_on
        else Stance.UNAVAILABLE
        for player in people
    }
    return Rematch(players, me, assignment, stances)


def _allowed_by_assignment(
    assignment: Assignment, session: GameSession, players: Sequence[Player], students: list[User]
) -> set[UUID]:
    """Those whom pressing Play could seat just now, if the assignment still has such a table."""
    room, ruleset = room_of(assignment), assignment.ruleset
    seats = {player.seat for player in players}
    are_opponents = len({player.seat for player in players if player.user_id}) > 1
    if (
        assignment.classroom.is_archived
        or (room and room.keeps_students_waiting)
        or (assignment.game, ruleset.seats_for(assignment.seats)) != (session.game, len(seats))
        or (are_opponents and assignment.opponents == Assignment.Opponents.BOT)
    ):
        return set()
    still_set = assignment.students.filter(pk__in=[student.pk for student in students])
    return {
        work.student.pk
        for work in progress_of([assignment], still_set)
        if work.current_game is None and work.step != Step.CHECK_BEFORE
    }


def _allowed_by_class(me: User, students: list[User]) -> set[UUID]:
    """Outside an assignment, a rematch is allowed where a challenge would be."""
    classmates = User.objects.filter(
        pk__in=[student.pk for student in students], classes__in=classes_open_to(me)
    ).exclude(classes__room__in=Room.objects.live())
    return set(classmates.values_list("pk", flat=True))


def _any_kept_apart(students: list[User]) -> bool:
    """Then nobody at the table gets a rematch, which points at no one."""
    rules = KeepApart.objects.filter(classroom__archived_at=None)
    return rules.filter(first__in=students, second__in=students).exists()
