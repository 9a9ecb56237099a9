import json

import pytest
from django.apps import apps
from django.db.models import Sum

from analytics.models import WeekSummary
from classroom.models import Enrolment, User
from games.models import GameSession, Player
from privacy.record.erasure import erase
from privacy.record.inventory import SECTIONS
from tests.analytics.history import refresh
from tests.live import records
from tests.privacy.history import live_a_little
from tests.tables import play_to_the_end

NEVER_A_STUDENT = {
    "account.EmailAddress.user",  # allauth's, and never written
    "admin.LogEntry.user",
    "classroom.AuditEntry.actor",
    "classroom.Classroom_teachers.user",
    "classroom.Invitation.invited_by",
    "classroom.School_administrators.user",
    "classroom.SecondFactor.user",
    "classroom.User_groups.user",
    "classroom.User_user_permissions.user",
    "lessons.Lesson.author",
    "rosters.RosterImport.owner",
}


@pytest.fixture
def games(cast):
    return live_a_little(cast)


def everything_stored():
    return {
        model._meta.label: str(
            [
                [
                    bytes(cell).decode(errors="replace")
                    if isinstance(cell, bytes | memoryview)
                    else cell
                    for cell in row
                ]
                for row in model._base_manager.values_list()
            ]
        )
        for model in apps.get_models(include_auto_created=True)
    }


def test_every_column_that_can_point_to_a_student_is_in_the_inventory():
    pointers = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.concrete_fields
        if field.related_model in {User, Player, Enrolment}
    }
    covered = {
        f"{section.model._meta.label}.{path.partition('__')[0]}"
        for section in SECTIONS
        for path in section.paths
    }
    assert pointers - covered == NEVER_A_STUDENT


def test_an_export_has_every_section_and_no_secret_or_other_child(cast, games, visit):
    administrator, path = visit(cast.administrator), f"/students/{cast.student.pk}/record"
    as_json, to_read = (administrator.get(f"{path}.{kind}").text for kind in ("json", "html"))
    record = json.loads(as_json)
    assert [section.key for section in SECTIONS if not record[section.key]] == []
    assert [section.key for section in SECTIONS if str(section.title) not in to_read] == []
    assert [each["status"] for each in record["grades"]] == ["done"]
    assert len(record["moves"]) == cast.student.moves.count()
    assert record["account"][0]["external_id"] == "S-77123"
    assert administrator.get(f"/api/v1{path}/").json().keys() == record.keys()
    zoe, ben = cast.student, cast.classmate
    for secret in (zoe.encrypted_password, zoe.api_tokens.get().token_digest, "Ben", str(ben.pk)):
        assert secret not in as_json + to_read


def test_erasing_leaves_no_trace_in_any_table(cast, games):
    traces = [
        str(cast.student.pk),
        "Zoë",
        "Quillfeather",
        "quillfeather",
        "S-77123",
        "subject-of-zoe",
    ]

    def tables_with_a_trace():
        return {
            name for name, text in everything_stored().items() if any(e in text for e in traces)
        }

    assert {"rosters.Staging", "admin.LogEntry", "games.MoveRecord"} < tables_with_a_trace()
    erase(cast.student, by=cast.administrator)
    assert tables_with_a_trace() == set()
    assert [each.key for each in SECTIONS if each.rows_of(cast.student).exists()] == []
    assert not GameSession.objects.filter(pk=games.alone.pk).exists()
    assert not Player.objects.exclude(turn_seconds=0).exists()
    assert cast.school.audit_entries.get(action="erasure").student_name == "An erased student"


def test_the_opponent_keeps_their_replay_games_and_reports(cast, games, visit):
    ben, replay = visit(cast.classmate), f"/api/v1/sessions/{games.shared.pk}/replay/?at=5"
    before, evidence = ben.get(replay).json(), list(cast.classmate.observations.values())
    erase(cast.student, by=cast.administrator)

    after = ben.get(replay).json()
    assert [each["name"] for each in after["players"]] == ["A former player", "Ben Test"]
    assert after["board"] == before["board"]
    for game in (games.shared, games.under_way, games.left, games.team):
        for path in (f"/tables/{game.pk}/", f"/tables/{game.pk}/replay/"):
            assert "Zoë" not in (page := ben.get(path, follow=True)).text
            assert page.status_code == 200
    assert ben.get(f"/api/v1/sessions/{games.shared.pk}/review/").status_code == 200
    assert list(cast.classmate.observations.values()) == evidence

    refresh(cast.school)
    whole_school = WeekSummary.objects.filter(scope__startswith="school")
    assert whole_school.aggregate(n=Sum("chances", default=0))["n"] == len(evidence)
    assert records.reports() == records.reports_from_scratch()
    for game in (games.under_way, games.left):
        play_to_the_end(game)
        assert game.is_finished


def test_an_administrator_finds_a_student_in_no_class_and_must_type_their_username(cast, visit):
    cast.classroom.students.remove(cast.student)
    ana, administrator = visit(cast.student), visit(cast.administrator)
    path = f"/students/{cast.student.pk}/record/"
    assert path in administrator.get(f"/schools/{cast.school.pk}/privacy/?q=test+ANA").text
    for typed, status in [("ben.test", 200), ("ana.test", 401)]:
        administrator.post(path, {"username": typed}, format="multipart")
        assert ana.get("/api/v1/me/").status_code == status
