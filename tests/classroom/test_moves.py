"""Who is in a class, and who teaches it, as the year goes on."""

import pytest
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError

from classroom.models import Role, User
from classroom.names import Name
from classroom.services.classes import create_class, enrol, unenrol
from tests.analytics.history import answered
from tests.cast import assign
from tests.classroom.ways_in import scan, type_in


def test_a_moved_student_takes_their_history_and_card_to_a_teacher_with_full_control(
    client, teacher, visit, cast
):
    answered(cast.student, phishing=["firewall"] * 3)
    record = f"/api/v1/students/{cast.student.pk}"
    history = teacher.get(f"{record}/pairs/").json()["results"]
    assert history[0]["missed"] == 3

    move = {"students": [cast.student.pk], "to": cast.other_class.pk}
    teacher.post(f"/classes/{cast.classroom.pk}/students/move/", move)

    new_teacher = visit(cast.other_teacher)
    assert new_teacher.get(f"{record}/pairs/").json()["results"] == history
    assert teacher.get(f"{record}/pairs/").status_code == 404
    assert scan(client, cast.student).url == "/today/"
    assert type_in(client, cast.other_class, cast.student).url == "/today/"
    assert new_teacher.post(f"{record}/password/").status_code == 200


@pytest.mark.parametrize("fault", ["no teacher", "another school", "same class", "not theirs"])
def test_a_bad_move_is_refused_whole(visit, cast, fault):
    target, students = cast.other_class, [cast.student]
    if fault == "no teacher":
        target.teachers.clear()
    elif fault == "another school":
        target = create_class(cast.other_administrator.school, cast.other_administrator, "1A")
    elif fault == "same class":
        target = cast.classroom
    else:
        students.append(cast.outsider)
    body = {"students": [student.pk for student in students], "to": target.pk}
    response = visit(cast.teacher).post(f"/api/v1/classes/{cast.classroom.pk}/move/", body)
    assert response.status_code == 400
    assert list(cast.student.classes.all()) == [cast.classroom]


def test_a_student_in_two_classes_has_one_account_and_the_work_of_both(client, cast):
    enrol(cast.other_class, [cast.student])
    work = {assign(cast.classroom), assign(cast.other_class)}
    type_in(client, cast.other_class, cast.student)
    assert get_user(client) == cast.student
    assert {each.assignment for each in client.get("/today/").context["to_do"]} == work


def test_a_removed_student_loses_the_classs_work_on_their_next_request(visit, cast):
    cast.other_class.students.add(cast.student)  # or she would be signed out too
    client, path = visit(cast.student), f"/api/v1/assignments/{assign(cast.classroom).pk}/"
    assert client.get(path).status_code == 200
    unenrol(cast.classroom, cast.student)
    assert client.get(path).status_code == 404


def test_a_co_teacher_has_the_class_until_removed_and_the_last_teacher_stays(teacher, visit, cast):
    room, colleague = f"/classes/{cast.classroom.pk}", visit(cast.other_teacher)
    teacher.post(f"{room}/teachers/", {"teacher": cast.other_teacher.pk})
    assert colleague.get(f"{room}/cards/").status_code == 200

    assert teacher.post(f"{room}/teachers/{cast.teacher.pk}/remove/").url == "/classes/"
    assert teacher.get(f"{room}/cards/").status_code == 404

    page = colleague.post(f"{room}/teachers/{cast.other_teacher.pk}/remove/", follow=True)
    assert "A class needs a teacher" in page.text
    assert list(cast.classroom.teachers.all()) == [cast.other_teacher]


def test_only_the_schools_staff_can_be_made_co_teachers(teacher, visit, cast):
    api, path = visit(cast.teacher), f"/classes/{cast.classroom.pk}/teachers/"
    for stranger in (cast.student, cast.other_administrator):
        assert "from the list" in teacher.post(path, {"teacher": stranger.pk}, follow=True).text
        assert api.put(f"/api/v1{path}{stranger.pk}/").status_code == 404
    assert api.put(f"/api/v1{path}{cast.other_teacher.pk}/").status_code == 204
    assert set(cast.classroom.teachers.all()) == {cast.teacher, cast.other_teacher}


def test_a_username_is_unique_in_its_school_whatever_the_case_and_free_in_another(cast):
    adult = cast.other_administrator
    elsewhere = create_class(adult.school, adult, "1A", [Name("Ana", "Test")]).students.get()
    assert elsewhere.username == cast.student.username
    with pytest.raises(ValidationError, match="That username is taken"):
        User(username="ANA.Test", role=Role.STUDENT, school=cast.school).validate_constraints()
