import pytest
from django.core.cache import cache
from django.forms import model_to_dict
from django.test import Client
from django.urls import resolve

from classroom.models import AuditEntry, User
from classroom.services.pretend import create_pretend_class
from classroom.services.tokens import issue_token
from tests.cast import PASSWORD
from tests.rosters import steps
from tests.routes import APPS, path_maker


@pytest.fixture
def noted(cast):
    """What has been logged since it was last asked."""

    def take():
        entries = list(AuditEntry.objects.order_by("pk"))
        AuditEntry.objects.all().delete()
        return [(each.actor_name, each.action, each.student_name) for each in entries]

    return take


def test_staff_sign_ins_are_noted_and_students_are_not(cast, visit, noted):
    visit(cast.student)
    for password in [PASSWORD, *["wrong"] * 8]:
        Client().post("/sign-in/staff/", {"username": "teacher", "password": password})
    assert noted() == [("teacher", "sign-in", ""), ("teacher", "pause", "")]


def test_changes_are_noted_with_who_made_them(cast, visit, noted):
    administrator, teacher = visit(cast.administrator), visit(cast.teacher)
    operator = visit(User.objects.create_superuser("operator"))
    staff = f"/schools/{cast.school.pk}/staff/"
    noted()
    administrator.post(staff, {"label": "New", "role": "teacher"}, format="multipart")
    administrator.post(
        f"{staff}{cast.other_teacher.pk}/", {"role": "administrator"}, format="multipart"
    )
    administrator.post(f"{staff}{cast.teacher.pk}/password/")
    teacher.post(f"/api/v1/students/{cast.student.pk}/password/")
    steps.run(cast.teacher, cast.classroom, "Dee Test")
    account = {"username": "other-teacher", "role": "teacher", "school": cast.school.pk}
    operator.post(
        f"/admin/classroom/user/{cast.other_teacher.pk}/change/", account, format="multipart"
    )
    administrator.delete(f"/api/v1/students/{cast.classmate.pk}/record/")
    assert noted() == [
        ("administrator", "role", ""),
        ("administrator", "role", ""),
        ("administrator", "reset", ""),
        ("teacher", "reset", "Ana Test"),
        ("teacher", "import", ""),
        ("operator", "role", ""),
        ("administrator", "erasure", "An erased student"),
    ]


def test_a_polled_page_is_noted_once_an_hour_and_a_teachers_view_never(cast, visit, noted, wait):
    clients = [visit(cast.teacher), visit(cast.administrator)]
    noted()
    for seconds, entries in [(0, 1), (3, 0), (3600, 1)]:
        wait(seconds)
        for client in clients:
            client.get(f"/classes/{cast.classroom.pk}/students/{cast.student.pk}/")
        assert noted() == [("administrator", "view", "Ana Test")] * entries


def test_a_tokens_views_are_noted(cast, noted):
    token = {"Authorization": f"Token {issue_token(cast.administrator)}"}
    noted()
    Client().get(f"/api/v1/students/{cast.student.pk}/pairs/", headers=token)
    assert noted() == [("administrator", "view", "Ana Test")]


def test_every_download_and_every_page_that_names_a_student_is_noted(cast, visit, noted):
    path_to, administrator, missed = path_maker(cast), visit(cast.administrator), set()
    for app in APPS:
        own_values = app.arguments(cast) if hasattr(app, "arguments") else {}
        for name in app.ROUTES:
            noted()
            cache.clear()
            response = administrator.get(path := path_to(name, own_values))
            is_download = "attachment" in response.get("Content-Disposition", "")
            names_ana = b"Ana Test" in response.content or b'"Ana"' in response.content
            actions = {action for _who, action, _student in noted()}
            if (is_download and "export" not in actions) or (names_ana and not actions):
                missed.add(resolve(path).view_name)
    assert missed == set()


def test_the_log_is_filtered_and_downloaded(cast, visit):
    administrator, path = visit(cast.administrator), f"/schools/{cast.school.pk}/audit-log/"
    visit(cast.teacher).post(f"/api/v1/students/{cast.student.pk}/password/")
    visit(cast.other_administrator)
    assert "New sign-in card" not in administrator.get(f"{path}?action=sign-in").text
    rows = administrator.get(f"{path}all.csv?action=reset").text.splitlines()[1:]
    assert [row.partition(",")[2] for row in rows] == [
        "teacher,Reset a sign-in,Ana Test,New sign-in card"
    ]
    listed = administrator.get(f"/api/v1{path}?action=sign-in").json()["results"]
    assert [each["actor_name"] for each in listed] == ["teacher", "administrator"]


def test_a_query_cannot_hide_an_export(cast, visit, noted):
    teacher, pretend = visit(cast.teacher), create_pretend_class(cast.teacher).students.first()
    noted()
    teacher.get(f"/classes/{cast.classroom.pk}/grades.csv?student={pretend.pk}")
    assert AuditEntry.objects.get().detail == "Grades, class 4A"


def test_what_the_operator_does_to_access_is_noted(cast, noted):
    (operator := Client()).force_login(User.objects.create_superuser("operator"))
    school, users = model_to_dict(cast.school), "/admin/classroom/user"
    granted = school | {"administrators": [cast.other_administrator.pk]}
    operator.post(f"/admin/classroom/school/{cast.school.pk}/change/", granted)
    password = dict.fromkeys(["password1", "password2"], PASSWORD) | {"usable_password": "true"}
    operator.post(f"{users}/{cast.teacher.pk}/password/", password)
    operator.post(f"{users}/{cast.other_teacher.pk}/delete/", {"post": "yes"})
    assert [action for _who, action, _student in noted()] == ["role", "reset", "role"]
