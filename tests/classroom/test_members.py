import re
from functools import partial

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from classroom.models import ApiToken, Enrolment, User
from classroom.services import staff
from classroom.services.invitations import invite
from classroom.services.pretend import create_pretend_class
from classroom.services.tokens import issue_token
from tests.cast import make_adult


def status_with(token):
    return Client().get("/api/v1/me/", headers={"Authorization": f"Token {token}"}).status_code


def test_a_token_is_named_shown_once_stored_as_a_digest_and_revoked(cast, visit):
    teacher = visit(cast.teacher)
    page = teacher.post("/account/", {"name": "Grade sync"}, format="multipart").text
    token = re.search('id="new-token" value="(.*?)"', page)[1]
    assert status_with(token) == 200
    stored = ApiToken.objects.values().get()
    assert (stored["name"], stored["last_used_on"] is None) == ("Grade sync", False)
    sessions = [each.get_decoded() for each in Session.objects.all()]
    assert token not in f"{stored}{sessions}{teacher.get('/account/').text}"
    teacher.post(f"/account/tokens/{stored['id']}/revoke/")
    assert status_with(token) == 401


def test_removing_a_teacher_ends_their_access_and_removes_no_pupils(cast, visit):
    teacher, token, enrolled = (
        visit(cast.teacher),
        issue_token(cast.teacher),
        Enrolment.objects.count(),
    )
    create_pretend_class(cast.teacher)
    administrator, path = (
        visit(cast.administrator),
        f"/schools/{cast.school.pk}/staff/{cast.teacher.pk}",
    )
    administrator.post(f"{path}/remove/")
    assert Enrolment.objects.count() == enrolled
    assert list(cast.classroom.teachers.all()) == [cast.administrator]

    administrator.post(f"{path}/bring-back/")
    assert User.objects.get(pk=cast.teacher.pk).is_active
    assert [teacher.get("/api/v1/me/").status_code, status_with(token)] == [401, 401]


def test_the_operator_can_delete_a_teacher_and_no_pupils_but_cannot_half_delete_a_student(
    cast, visit
):
    operator = visit(User.objects.create_superuser("operator"))
    for user in (cast.teacher, cast.student):
        operator.post(f"/admin/classroom/user/{user.pk}/delete/", {"post": "y"}, format="multipart")
    assert not User.objects.filter(pk=cast.teacher.pk).exists()
    assert list(cast.classroom.students.all()) == [cast.student, cast.classmate]


def test_a_new_role_holds_at_once_and_nobody_changes_their_own(cast, visit):
    teacher, administrator, school = (
        visit(cast.teacher),
        visit(cast.administrator),
        f"/schools/{cast.school.pk}/",
    )

    def make(member, role):
        return administrator.post(f"{school}staff/{member.pk}/", {"role": role}, format="multipart")

    for role, status in [("administrator", 200), ("teacher", 404), ("operator", 404)]:
        make(cast.teacher, role)
        assert teacher.get(school).status_code == status
    assert make(cast.administrator, "teacher").status_code == 404


def test_a_student_who_leaves_their_last_class_is_signed_out(cast, visit):
    cast.other_class.students.add(cast.classmate)
    devices = {student: visit(student) for student in (cast.student, cast.classmate)}
    for student in devices:
        visit(cast.teacher).post(f"/classes/{cast.classroom.pk}/students/{student.pk}/remove/")
    assert [each.get("/api/v1/me/").status_code for each in devices.values()] == [401, 200]


@pytest.mark.parametrize("leave", [staff.remove, partial(staff.change_role, role="teacher")])
def test_an_administrators_invitations_end_with_their_role(cast, leave):
    head = make_adult("head", "administrator", cast.school)
    token = invite(cast.school, role="administrator", label="Me again", by=cast.administrator)
    leave(cast.administrator, by=head)
    assert Client().get(f"/invitations/{token}/").status_code == 404
