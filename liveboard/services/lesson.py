"""Starting a lesson, putting its games by, and ending it."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.services.sign_in import open_sign_in, sign_out_class
from games.models import Player
from games.services import timing
from gradebook.services import mark_absent
from lessons.models import Assignment, GameCredit, Room
from liveboard import attendance
from liveboard.board import read_board
from liveboard.pupils import read_pupils
from liveboard.services import rooms
from liveboard.services.pacing import apply_timers
from liveboard.services.plans import swap_sides


@transaction.atomic
def start_lesson(assignment: Assignment) -> None:
    """Open sign-in, and bring those who are already in to the work."""
    classroom = assignment.classroom
    open_sign_in(classroom)
    if earlier := Room.objects.live().filter(classroom=classroom).first():
        if earlier.assignment == assignment:
            return
        _close(earlier.assignment)
    Room.objects.filter(classroom=classroom).delete()  # one that has lapsed
    holds_tables = assignment.has_game and assignment.opponents == Assignment.Opponents.CLASSMATES
    Room.objects.create(classroom=classroom, assignment=assignment, holds_tables=holds_tables)
    attendance.open_roll(classroom)
    free = [p for p in read_pupils(assignment) if p.is_here and not p.work.current_game]
    attendance.call([pupil.student.pk for pupil in free], rooms.page_for_students(assignment))


@transaction.atomic
def let_students_pair_up(assignment: Assignment) -> None:
    room = rooms.lock_room(assignment)
    room.holds_tables = False
    room.save(update_fields=["holds_tables"])


@transaction.atomic
def save_games(assignment: Assignment) -> None:
    """Put this lesson's unfinished games by until tomorrow, and credit those who played in them."""
    rooms.hold_new_tables(rooms.lock_room(assignment))
    tomorrow = timezone.localtime(timezone=assignment.classroom.school.zone) + timedelta(days=1)
    midnight = tomorrow.replace(hour=0, minute=0, second=0, microsecond=0)
    session_ids = rooms.game_ids(read_board(assignment).in_play)
    for session_id in session_ids:
        timing.pause(session_id, midnight, save=True)
    played = Player.objects.filter(session__in=session_ids, has_played=True).exclude(user=None)
    GameCredit.objects.bulk_create(
        [GameCredit(assignment=assignment, student_id=pk) for (pk,) in played.values_list("user")],
        ignore_conflicts=True,
    )


@transaction.atomic
def carry_on(assignment: Assignment) -> None:
    """Bring players back to the games that they left unfinished."""
    room = rooms.lock_room(assignment)
    for table in sorted(read_board(assignment).left_over, key=lambda each: each.session.pk):
        timing.resume(table.session.pk)
        players = [player.user_id for player in table.session.players.all() if player.user_id]
        attendance.call(players, table.session.get_absolute_url())
    rooms.note_tables_started(room)


@transaction.atomic
def end_lesson(
    assignment: Assignment, *, marks_absences: bool = False, swaps_sides: bool = False
) -> None:
    room, students = rooms.lock_room(assignment), list(assignment.students)
    if marks_absences and not attendance.is_roll_whole(assignment.classroom):
        raise ValidationError(
            _(
                "The server lost track of who came during this lesson. End it without marking "
                "absences, and mark them under Grades."
            )
        )
    if marks_absences:
        came = attendance.seen_since(room.opened_at, assignment.classroom, students)
        mark_absent(assignment, [student for student in students if student.pk not in came])
    if swaps_sides:
        swap_sides(assignment)
    _close(assignment)
    sign_out_class(assignment.classroom)


def _close(assignment: Assignment) -> None:
    save_games(assignment)
    rooms.lift_pause(assignment.classroom)
    Room.objects.filter(assignment=assignment).delete()
    apply_timers(assignment)
