"""The tasks may run twice, in any order, or not at all."""

import json
from base64 import b64decode
from functools import partial
from io import StringIO
from random import Random
from uuid import uuid4

import pytest
from celery import current_app
from django.core.management import call_command
from django.forms import model_to_dict

from analytics import tasks
from analytics.backlog import uncollected_games
from analytics.models import (
    AssignmentTally,
    Cursor,
    Observation,
    PairStat,
    SchoolSummary,
    Standing,
    StudentWeek,
    TermStat,
    WeekSummary,
)
from analytics.services import evidence
from analytics.services.checks import next_check
from games.models import GameSession
from lessons.models import QuickCheck
from lessons.services.checks import close_check, mark_hinted
from tests.analytics.history import (
    TRAINING,
    answered,
    assign_lesson,
    days_ago,
    overnight,
    refresh,
    take_lesson,
    take_one_and_miss_one,
)
from tests.tables import staged_game

DERIVED = (Observation, PairStat, TermStat, StudentWeek, WeekSummary, AssignmentTally)


def snapshot():
    return {
        model.__name__: sorted(
            str(model_to_dict(row, exclude=["id"])) for row in model.objects.all()
        )
        for model in DERIVED
    }


def forget_everything():
    for model in (*DERIVED, Cursor, Standing, SchoolSummary):
        model.objects.all().delete()


def rebuild():
    call_command("rebuild_reports", stdout=(printed := StringIO()))
    return printed.getvalue()


@pytest.fixture
def work_off_queue(settings):
    """Run what has been put on the real queue since the test began, and return the names."""
    if not settings.CELERY_BROKER_URL.startswith("filesystem"):
        pytest.skip("It reads the queue's files.")
    folder = settings.CELERY_BROKER_TRANSPORT_OPTIONS["data_folder_in"]
    seen = set(folder.glob("*.msg"))

    def work():
        names = []
        for path in sorted(set(folder.glob("*.msg")) - seen):
            seen.add(path)
            message = json.loads(path.read_text())
            args, kwargs, _links = json.loads(b64decode(message["body"]))
            current_app.tasks[message["headers"]["task"]](*args, **kwargs)
            names.append(message["headers"]["task"].removeprefix("analytics.tasks."))
        return names

    return work


@pytest.fixture
def due(cast):
    """The tasks that three weeks of play and answers call for. None has run."""
    games = [take_one_and_miss_one(cast.student, cast.classmate, collect=False) for _ in range(2)]
    games[0].moves.update(created_at=days_ago(20))
    wrong, right = {"phishing": ["firewall"] * 2}, {"phishing": [TRAINING] * 3}
    answered(cast.student, games[0], at=days_ago(19), collect=False, **wrong)
    answered(cast.student, collect=False, **right)
    answered(cast.classmate, at=days_ago(9), collect=False, ip_spoofing=["firewall"], **wrong)
    return [
        *(partial(tasks.collect_play, str(game.pk)) for game in games),
        *(partial(tasks.collect_answers, str(each.pk)) for each in (cast.student, cast.classmate)),
        partial(tasks.refresh_school, str(cast.school.pk)),
    ]


def test_running_every_task_again_changes_nothing(cast, due):
    for task in due:
        task()
    once = snapshot()
    Cursor.objects.all().delete()
    QuickCheck.objects.update(awaits_collection=True)
    for task in [*reversed(due), *due]:
        task()
    assert snapshot() == once
    assert len(once["Observation"]) == 4 + 8


def test_the_order_of_the_tasks_makes_no_difference(cast, due):
    results = []
    for seed in range(3):
        forget_everything()
        QuickCheck.objects.update(awaits_collection=True)
        for task in Random(seed).sample(due * 2, len(due) * 2):
            task()
        overnight(cast.school)
        results.append(snapshot())
    assert results == [results[0]] * 3


def test_a_move_and_an_answer_each_queue_a_task_once_committed(
    cast, work_off_queue, django_capture_on_commit_callbacks, wait
):
    with django_capture_on_commit_callbacks(execute=True):
        session = take_one_and_miss_one(cast.student, cast.classmate, collect=False)
        close_check(next_check(cast.student, session.players.first()), 0)
    assert not Observation.objects.exists()
    assert sorted(work_off_queue()) == ["collect_answers", "collect_play"]
    assert sum(cast.student.pair_stats.values_list("chances", flat=True)) == 3


def test_in_a_rush_most_games_are_left_to_the_sweep(
    cast, work_off_queue, django_capture_on_commit_callbacks, wait
):
    with django_capture_on_commit_callbacks(execute=True):
        for _ in range(3):
            take_one_and_miss_one(cast.student, cast.classmate, collect=False)
    assert work_off_queue() == ["collect_play"]
    assert uncollected_games(GameSession.objects.all()).count() == 2
    tasks.sweep(60)
    assert work_off_queue() == ["collect_play"]
    assert not uncollected_games(GameSession.objects.all())


def test_the_sweep_recovers_lost_tasks_and_then_has_nothing_to_do(cast, due, work_off_queue):
    tasks.sweep()
    assert sorted(work_off_queue()) == ["collect_answers", "collect_play"]
    assert cast.student.pair_stats.get(attack="phishing").chances == 7
    tasks.sweep()
    assert work_off_queue() == []


def test_an_old_game_is_left_to_the_full_sweep(cast, work_off_queue):
    take_one_and_miss_one(cast.student, cast.classmate, collect=False)
    GameSession.objects.update(updated_at=days_ago(1))
    tasks.sweep(60)
    assert work_off_queue() == []
    tasks.sweep()
    assert work_off_queue() == ["collect_play"]


def test_a_task_that_died_halfway_is_finished_by_the_next_refresh(cast, work_off_queue):
    refresh(cast.school)
    answered(cast.student, collect=False, phishing=["firewall"])
    evidence.collect_answers(cast.student.pk)
    assert not PairStat.objects.exists()
    tasks.refresh_schools()
    assert work_off_queue() == ["refresh_school"] * 2
    assert cast.student.pair_stats.get().missed == 1


def test_the_backlog_holds_a_game_until_it_is_collected(cast):
    staged_game(cast.student, cast.classmate)
    session = take_one_and_miss_one(cast.student, cast.classmate, collect=False)
    assert list(uncollected_games(GameSession.objects.all())) == [session]
    tasks.collect_play(str(session.pk))
    assert not uncollected_games(GameSession.objects.all())


def test_a_task_for_something_since_deleted_does_nothing(db):
    for task in (tasks.collect_play, tasks.collect_answers, tasks.refresh_school):
        task(str(uuid4()))
    assert not any(snapshot().values())


def test_a_rebuild_from_nothing_equals_what_was_built_step_by_step(cast, due):
    for task in due:
        task()
        refresh(cast.school)
    take_lesson(assign_lesson(cast.classroom, hints=True), cast.classmate, before=2, after=5)
    session = staged_game(cast.outsider, cast.teacher)
    looked_up, by_staff = (next_check(each.user, each) for each in session.players.all())
    mark_hinted(cast.outsider.checks.all())
    close_check(looked_up, 0)
    close_check(by_staff, 0)
    overnight(cast.school)
    step_by_step = snapshot()

    forget_everything()
    assert "Hill School" in rebuild()
    assert snapshot() == step_by_step
    assert all(step_by_step.values())


def test_a_rebuild_repairs_figures_that_have_gone_wrong(cast, due):
    assign_lesson(cast.classroom)
    for task in due:
        task()
    sound = snapshot()
    for model in (PairStat, TermStat, StudentWeek, WeekSummary):
        model.objects.update(chances=99)
    AssignmentTally.objects.update(done=99)
    rebuild()
    assert snapshot() == sound
