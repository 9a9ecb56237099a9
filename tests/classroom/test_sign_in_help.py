"""What the teacher does for a child who is stuck, and at the end of the lesson."""

import re

import pytest
from django.contrib.auth import get_user
from django.template.loader import render_to_string
from django.test import Client

from classroom import throttle
from classroom.services import sign_in
from classroom.signals import signed_out
from classroom.student_secrets import live_code
from tests.classroom.ways_in import is_signed_in, pad_path, scan, tap, type_in


@pytest.fixture
def locked(client, cast):
    for _ in range(throttle.STUDENT_TRIES):
        type_in(client, cast.classroom, cast.student, password="wrong")
    cast.student.refresh_from_db()
    return cast.student


@pytest.fixture
def press(teacher, cast):
    def post(button, **data):
        path = f"/classes/{cast.classroom.pk}/students/{cast.student.pk}/{button}/"
        response = teacher.post(path, data)
        cast.student.refresh_from_db()
        return response

    return post


def test_one_tap_unlocks_and_comes_back_to_the_same_page(client, cast, locked, press):
    assert press("unlock", next="/classes/?a=1").url == "/classes/?a=1"
    type_in(client, cast.classroom, locked)
    assert get_user(client) == locked


def test_a_button_never_leads_off_the_site(cast, press):
    assert press("unlock", next="//elsewhere.invalid/").url.startswith("/classes/")


def test_once_let_in_a_child_needs_only_their_animal_and_only_once(client, cast, locked, press):
    press("admit")
    assert "Tap your animal" in client.get(pad_path(cast.classroom, locked)).text
    assert get_user(client).is_anonymous
    tap(client, cast.classroom, locked, [])
    tap(second := Client(), cast.classroom, locked, [])
    assert get_user(client) == locked
    assert get_user(second).is_anonymous


@pytest.mark.parametrize("ended_by", ["the clock", "their card"])
def test_an_admission_is_not_left_lying_about(client, cast, press, wait, ended_by):
    press("admit")
    wait(minutes=3) if ended_by == "the clock" else scan(Client(), cast.student)
    tap(client, cast.classroom, cast.student, [])
    assert get_user(client).is_anonymous


def test_a_code_works_once_for_its_student_and_leaves_the_card_alone(client, cast, locked, press):
    press("code")
    code, room = live_code(locked), cast.classroom
    assert type_in(Client(), room, cast.classmate, password=code).status_code == 200
    type_in(client, room, locked, password=f" {code[:3]} {code[3:]}")
    assert get_user(client) == locked
    assert type_in(Client(), room, locked, password=code).status_code == 200
    assert type_in(Client(), room, locked).status_code == 302


def test_a_code_lasts_ten_minutes(client, cast, wait):
    code = sign_in.issue_code(cast.student)
    wait(minutes=10)
    for typed in (code, "!"):
        type_in(client, cast.classroom, cast.student, password=typed)
    assert get_user(client).is_anonymous


def test_signing_the_class_out_reaches_every_device_and_changes_no_card(
    cast, teacher, django_capture_on_commit_callbacks
):
    room, heard = cast.classroom, []
    sign_in.open_sign_in(room)
    devices = [Client() for _ in range(4)]
    tap(devices[0], room, cast.student)
    scan(devices[1], cast.student)
    type_in(devices[2], room, cast.classmate)
    type_in(devices[3], cast.other_class, cast.outsider)
    code = sign_in.issue_code(cast.classmate)

    def listen(user_ids, **kwargs):
        heard.extend(user_ids)

    signed_out.connect(listen)
    with django_capture_on_commit_callbacks(execute=True):
        teacher.post(f"/classes/{room.pk}/sign-out/")
        assert heard == []

    assert heard == [cast.student.pk, cast.classmate.pk]
    assert [is_signed_in(device) for device in devices] == [False, False, False, True]
    assert "Wait for your teacher" in devices[0].get("/today/", follow=True).text
    assert type_in(Client(), room, cast.classmate, password=code).status_code == 200

    sign_in.open_sign_in(room)
    tap(devices[0], room, cast.student)
    scan(devices[1], cast.student)
    type_in(devices[2], room, cast.classmate)
    assert all(map(is_signed_in, devices))


def test_the_partials_show_each_state_make_no_query_and_hold_still(
    client, cast, rf, wait, django_assert_num_queries
):
    def words():
        cast.student.refresh_from_db()
        context = {"classroom": cast.classroom, "student": cast.student, "csrf_token": "same"}
        names = ["classroom/_sign_in_controls.html", "classroom/_sign_in_help.html"]
        context["request"] = rf.get("/board/")
        with django_assert_num_queries(0):
            html = [render_to_string(name, context) for name in names]
        wait(seconds=2)
        assert [render_to_string(name, context) for name in names] == html
        return re.sub(r"<[^>]*>", "", "".join(html))

    def fail(times):
        for _ in range(times):
            type_in(client, cast.classroom, cast.student, password="wrong")

    fail(1)
    assert "Open picture sign-in" in words()
    assert "Struggling" not in words()
    fail(1)
    assert "Struggling" in words()
    fail(3)
    assert "Unlock" in words()
    sign_in.admit_to(cast.classroom, cast.student)
    assert "Can tap their animal" in words()
    assert "Close sign-in" in words()
    assert sign_in.issue_code(cast.student) in words()


def test_the_api_runs_a_lessons_sign_in(client, visit, cast, locked):
    api, room = visit(cast.teacher), f"/api/v1/classes/{cast.classroom.pk}"
    ana = f"{room}/students/{locked.pk}"
    assert api.put(f"{room}/sign-in/").json()["is_sign_in_open"]
    api.post(f"{ana}/unlock/")
    card = api.get(f"{room}/cards/").json()["results"][0]
    assert tap(client, cast.classroom, locked, card["pictures"]).url == "/today/"

    api.post(f"{room}/sign-out/")
    assert not is_signed_in(client)
    api.post(f"{ana}/admit/")
    assert tap(client, cast.classroom, locked, []).url == "/today/"

    api.delete(f"{room}/sign-in/")
    assert not api.get(f"{room}/").json()["is_sign_in_open"]
    code = api.post(f"{ana}/code/").json()["code"]
    assert type_in(Client(), cast.classroom, locked, password=code).url == "/today/"
    assert api.post(f"{room}/link/").json()["join_path"] != cast.classroom.join_path
