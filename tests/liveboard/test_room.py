"""Stopping and starting the whole class."""

from datetime import datetime, timedelta

import pytest
import time_machine

from classroom.services.classes import unenrol
from games.bots import BOTS
from games.models import GameSession
from games.services.seats import stand_in
from games.services.timing import keep_time
from lessons.progress import Step, progress_of
from liveboard.services.pacing import LONGEST_PAUSE
from tests.cast import assign
from tests.lessons.school_day import ready, send_form, take_check
from tests.tables import play_to_the_end


def statuses(board):
    return {"saved" if table["is_saved"] else table["status"] for table in board["tables"]}


@pytest.fixture
def playing(lesson_of, wait):
    lesson = lesson_of(5)
    wait(1)
    lesson.arrive(lesson.students[:4]).do("make-tables", "start-tables")
    return lesson


def test_starting_a_lesson_opens_sign_in_and_puts_its_work_first(cast, lesson_of, visit):
    lesson = lesson_of(2, title="Today’s game")
    assign(cast.classroom, title="Due sooner", due_at=lesson.assignment.due_at - timedelta(hours=1))
    cast.classroom.refresh_from_db()
    assert cast.classroom.is_sign_in_open
    to_do = visit(cast.student).get("/today/").context["to_do"]
    assert [str(work.assignment) for work in to_do] == ["Today’s game", "Due sooner"]


def test_here_means_that_a_page_is_open_now(cast, lesson_of, wait):
    lesson = lesson_of(2)
    lesson.orders(cast.student)
    assert [each["is_here"] for each in lesson.board()["students"]] == [True, False]
    wait(60)
    assert [each["is_here"] for each in lesson.board()["students"]] == [False, False]


def test_a_pause_reaches_every_game_and_screen_of_this_class_alone(cast, playing):
    late = playing.students[-1]
    assert statuses(playing.do("pause")) == {"paused"}
    assert playing.orders(late)["paused_for"] == LONGEST_PAUSE.total_seconds()
    assert playing.orders(cast.outsider)["paused_for"] == 0
    assert playing.press_play(late) is None

    assert statuses(playing.do("resume")) == {"active"}
    assert playing.orders(late)["paused_for"] == 0
    assert playing.press_play(late)


def test_a_pause_ends_by_itself_if_the_teachers_laptop_never_wakes(cast, playing, wait):
    playing.do("pause")
    wait(LONGEST_PAUSE)
    keep_time()
    assert playing.orders(cast.student)["paused_for"] == 0
    assert statuses(playing.board()) == {"active"}


def test_the_last_round_ends_every_table_with_its_round(playing):
    playing.do("last-round")
    for session in GameSession.objects.all():
        play_to_the_end(session)
    assert {(each["status"], each["round"]) for each in playing.board()["tables"]} == {
        ("finished", 1)
    }


def test_a_saved_game_counts_as_played_and_is_carried_on_where_it_stopped(lesson_of, wait):
    plan = ready("stop-the-spread")
    lesson = lesson_of(2, lesson=plan, **plan.setup)
    for student in lesson.students:
        take_check(lesson.assignment, student)
    wait(1)
    lesson.arrive().do("make-tables", "start-tables")
    lesson.make_a_move_each()
    session = GameSession.objects.get()
    assert statuses(lesson.do("save", "pause", "resume")) == {"saved"}
    assert progress_of([lesson.assignment], [student])[0].step == Step.CHECK_AFTER

    wait(60)
    assert statuses(lesson.do("carry-on")) == {"active"}
    assert GameSession.objects.get().state == session.state
    assert lesson.orders(student)["call"]["url"] == session.get_absolute_url()


@pytest.mark.parametrize("day", [(2031, 3, 9), (2031, 11, 2)], ids=["spring", "autumn"])
def test_a_saved_game_opens_at_the_schools_midnight_on_the_days_the_clocks_change(
    cast, lesson_of, day
):
    zone = cast.school.zone
    with time_machine.travel(datetime(*day, 0, 30, tzinfo=zone).timestamp()):
        lesson_of(2).arrive().do("make-tables", "start-tables", "save")
    until = GameSession.objects.get().paused_until.astimezone(zone)
    assert (until.day, until.hour, until.minute) == (day[2] + 1, 0, 0)


def test_yesterdays_homework_is_neither_cut_short_nor_counted_as_played(cast, lesson_of, wait):
    lesson = lesson_of(2, opponents="bot")
    lesson.press_play(cast.student)
    lesson.make_a_move_each()
    wait(86400)
    lesson.do("start-lesson", "pause", "resume", "last-round", "save")
    assert (lesson.stages()[0], GameSession.objects.get().is_last_round) == ("started", False)


def test_sitting_at_a_table_earns_nothing_until_the_student_moves(playing):
    playing.do("save")
    assert playing.stages() == ["started"] * 4 + ["not-started"]
    playing.do("carry-on")
    playing.make_a_move_each()
    playing.do("save")
    assert playing.stages() == ["done"] * 4 + ["not-started"]


def test_nor_does_a_game_that_a_stand_in_played_from_its_first_move(cast, playing):
    session = playing.game_of(cast.student)
    stand_in(session.pk, [cast.student], BOTS["gentle"])
    play_to_the_end(session)
    assert (playing.stages()[0], playing.stages().count("done")) == ("started", 1)


def test_new_tables_the_next_day_close_the_saved_games_and_keep_their_credit(playing, wait):
    playing.make_a_move_each()
    playing.do("end-lesson")
    wait(3600)
    playing.arrive(playing.students[:4]).do("start-lesson", "make-tables", "start-tables")
    statuses = GameSession.objects.order_by("created_at").values_list("status", flat=True)
    assert list(statuses) == ["finished", "finished", "active", "active"]
    assert playing.stages()[:4] == ["done"] * 4


def test_after_the_last_round_nobody_starts_a_whole_new_game(playing):
    playing.do("last-round")
    assert playing.press_play(playing.students[-1]) is None


def test_starting_other_work_saves_the_games_of_the_first(cast, playing):
    other = assign(cast.classroom, title="Next")
    playing.teacher.post(f"/assignments/{other.pk}/live/commands/start-lesson/")
    assert statuses(playing.board()) == {"saved"}


def test_a_student_who_came_and_shut_the_lid_is_not_marked_absent(playing, wait):
    playing.arrive()
    wait(600)
    playing.do("end-lesson-marking-absences")
    assert not playing.assignment.marks.exists()


@pytest.mark.parametrize("is_ended", [True, False], ids=["ended", "forgotten"])
def test_the_timer_does_not_outlast_the_lesson(cast, playing, wait, is_ended):
    playing.post("time/", turn_seconds=45)
    if is_ended:
        playing.do("end-lesson")
    wait(3 * 3600)
    cast.student.refresh_from_db()
    playing.press_play(cast.student)
    assert {player.turn_seconds for player in playing.game_of(cast.student).players.all()} == {0}


def test_a_student_who_leaves_the_class_leaves_its_games_at_once(cast, playing, visit):
    session = playing.game_of(cast.student)
    unenrol(cast.classroom, cast.student)
    cast.student.refresh_from_db()  # she was signed out
    assert visit(cast.student).get(f"/api/v1/sessions/{session.pk}/").status_code == 404
    assert session.players.filter(bot="gentle").count() == 1


def test_one_button_saves_marks_absences_and_signs_everyone_out(cast, playing, visit):
    tablet = visit(cast.student)
    playing.do("pause")
    playing.post("end/", marks_absences="on")
    board = playing.board()
    assert (board["room"], statuses(board)) == (None, {"saved"})
    assert tablet.get("/api/v1/room/").status_code == 401
    assert [mark.student for mark in playing.assignment.marks.all()] == playing.students[-1:]


@pytest.mark.parametrize("command", ["pause", "make-tables", "save", "end-lesson"])
def test_a_command_after_the_end_is_refused_in_words(playing, command):
    playing.do("end-lesson")
    assert playing.post(f"commands/{command}/") == ["Start the lesson first."]


def test_a_student_cannot_walk_out_of_a_table_that_the_teacher_made(cast, playing, visit):
    session = playing.game_of(cast.student)
    page = visit(cast.student).post(f"/assignments/{playing.assignment.pk}/leave/", follow=True)
    assert "Ask them to move you." in page.text
    assert playing.game_of(cast.student) == session


def test_an_archived_class_gives_its_teacher_no_hold_on_its_students(cast, visit):
    teacher, path = visit(cast.teacher), f"/api/v1/classes/{cast.classroom.pk}/"
    teacher.put(f"{path}archive/")
    replies = [
        teacher.get(f"{path}cards/"),
        teacher.post(f"{path}sign-out/"),
        teacher.post(f"{path}students/{cast.student.pk}/code/"),
        teacher.post(f"/api/v1/students/{cast.student.pk}/password/"),
        teacher.get(f"/classes/{cast.classroom.pk}/cards/"),
    ]
    assert {reply.status_code for reply in replies} == {404}
    assert teacher.get(f"/api/v1/students/{cast.student.pk}/pairs/").status_code == 200


def test_an_archived_class_takes_no_lesson_and_no_new_work(cast, playing):
    playing.do("end-lesson")
    playing.teacher.put(f"/api/v1/classes/{cast.classroom.pk}/archive/")
    assert "is archived" in playing.try_to("start-lesson").text
    form = send_form(playing.teacher, f"/classes/{cast.classroom.pk}/assign/game/protector/")
    assert "is archived. Restore it first." in form.text
