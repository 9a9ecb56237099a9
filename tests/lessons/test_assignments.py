from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from classroom.services.classes import unenrol
from classroom.services.tokens import issue_token
from games.models import GameSession
from lessons.models import Assignment
from lessons.progress import Stage, progress_of
from lessons.services.pairing import join
from tests.cast import assign
from tests.tables import play_to_the_end

YEAR = timezone.now().year + 1
CLOCKS_GO_FORWARD = 14 - datetime(YEAR, 3, 1, tzinfo=UTC).weekday()  # the second Sunday in March
FORM = {
    "title": "Friday",
    "due_at": f"{YEAR}-01-15T15:00",
    "opponents": "bot",
    "bot": "hasty",
    "round_cap": 6,
}


@pytest.fixture
def submit(client, cast):
    client.force_login(cast.teacher)
    path = f"/classes/{cast.classroom.pk}/assign/game/protector/"
    return lambda **typed: client.post(path, FORM | typed, follow=True)


@pytest.mark.parametrize(("month", "utc_hour", "zone"), [(1, 21, "CST"), (7, 20, "CDT")])
def test_a_due_date_is_typed_and_shown_in_the_schools_time_zone(submit, month, utc_hour, zone):
    page = submit(due_at=f"{YEAR}-{month:02}-15T15:00")
    assert Assignment.objects.get().due_at == datetime(YEAR, month, 15, utc_hour, tzinfo=UTC)
    assert f"3:00 PM {zone}" in page.text


@pytest.mark.parametrize(
    "typed",
    [
        {"due_at": "2020-01-01T09:00"},
        {"due_at": f"{YEAR}-03-{CLOCKS_GO_FORWARD:02}T02:30"},
        {"due_at": "9999-12-31T23:59"},
        {"due_at": "soon"},
        {"round_cap": 99},
        {"bot": "nobody"},
    ],
    ids=str,
)
def test_a_mistake_is_shown_beside_its_field_with_the_rest_kept(submit, typed):
    page = submit(**typed)
    assert list(page.context["form"].errors) == list(typed)
    assert 'value="Friday"' in page.text
    assert not Assignment.objects.exists()


def test_settings_are_copied_onto_each_game_as_it_starts(submit, visit, cast):
    submit(hints="on")
    assignment = Assignment.objects.get()
    session = join(assignment, cast.student)
    change = {"options": {"round_cap": 2}, "hints": False}
    assert (
        visit(cast.teacher).patch(f"/api/v1/assignments/{assignment.pk}/", change).status_code
        == 200
    )
    session.refresh_from_db()
    assert (session.options, session.hints, session.players.last().bot) == (
        {"round_cap": 6},
        True,
        "hasty",
    )
    assert join(Assignment.objects.get(), cast.classmate).options == {"round_cap": 2}


def test_an_overdue_assignment_can_still_be_renamed(visit, cast):
    assignment = assign(cast.classroom, due_at=timezone.now() - timedelta(days=1))
    response = visit(cast.teacher).patch(f"/api/v1/assignments/{assignment.pk}/", {"title": "New"})
    assert response.json()["title"] == "New"


def test_the_api_assigns_only_to_ones_own_class(visit, cast):
    body = {"title": "Friday", "game": "protector", "due_at": f"{YEAR}-01-15T15:00"}
    client = visit(cast.teacher)
    made = client.post("/api/v1/assignments/", body | {"classroom": cast.classroom.pk}).json()
    assert (made["due_at"], made["options"]) == (f"{YEAR}-01-15T15:00:00-06:00", {"round_cap": 0})
    refused = client.post("/api/v1/assignments/", body | {"classroom": cast.other_class.pk})
    assert list(refused.json()) == ["classroom"]


def test_finishing_a_game_completes_it_even_late(cast):
    assignment = assign(
        cast.classroom, opponents="bot", options={"round_cap": 1}, due_at=timezone.now()
    )

    def progress():
        (entry,) = progress_of([assignment], [cast.student])
        return entry.stage, entry.was_late

    assert progress() == (Stage.NOT_STARTED, False)
    session = join(assignment, cast.student)
    assert progress() == (Stage.STARTED, False)
    play_to_the_end(session)
    join(assignment, cast.student)
    assert progress() == (Stage.DONE, True)


def test_a_student_lands_on_their_own_work_soonest_first(visit, cast):
    now = timezone.now()
    for title, days in {"Later": 5, "Overdue": -1, "Next": 1, "Long gone": -30}.items():
        assign(cast.classroom, title=title, due_at=now + timedelta(days))
    assign(cast.other_class, title="Not mine")
    page = visit(cast.student).get("/", follow=True)
    assert [work.assignment.title for work in page.context["to_do"]] == ["Next", "Later", "Overdue"]


def test_leaving_the_class_ends_access_at_once(visit, cast):
    cast.other_class.students.add(cast.student)  # or she would be signed out too
    client, assignment = visit(cast.student), assign(cast.classroom)
    unenrol(cast.classroom, cast.student)
    assert client.post(f"/assignments/{assignment.pk}/play/").status_code == 404


def test_deleting_an_assignment_keeps_its_games(visit, cast):
    assignment = assign(cast.classroom, opponents="bot")
    join(assignment, cast.student)
    visit(cast.teacher).post(f"/assignments/{assignment.pk}/delete/")
    assert (Assignment.objects.count(), GameSession.objects.count()) == (0, 1)


@pytest.mark.parametrize("due_at", ["0001-01-01T00:00+09:00", "9999-12-31T23:59", "soon"])
def test_the_api_refuses_an_absurd_due_date(visit, cast, due_at):
    path = f"/api/v1/assignments/{assign(cast.classroom).pk}/"
    assert list(visit(cast.teacher).patch(path, {"due_at": due_at}).json()) == ["due_at"]


def test_a_token_holders_due_date_is_in_the_schools_time_zone_too(client, cast):
    client.patch(
        f"/api/v1/assignments/{assign(cast.classroom).pk}/",
        {"due_at": f"{YEAR}-01-15T15:00"},
        content_type="application/json",
        headers={"Authorization": f"Token {issue_token(cast.teacher)}"},
    )
    assert Assignment.objects.get().due_at == datetime(YEAR, 1, 15, 21, tzinfo=UTC)
