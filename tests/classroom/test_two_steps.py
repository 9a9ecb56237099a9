import re
from time import time

import pytest
from django.core.management import call_command
from django.test import Client

from classroom.models import Role, SecondFactor, User
from classroom.services.invitations import invite
from classroom.services.second_factors import generator
from classroom.services.staff import password_link
from classroom.services.tokens import issue_token
from tests.cast import PASSWORD

STEP = "/sign-in/second-step/"


def signed_in(username="teacher", path="/sign-in/staff/"):
    (client := Client()).post(path, {"username": username, "password": PASSWORD})
    return client


def is_in(client):
    return client.get("/api/v1/me/").status_code == 200


def set_up(client):
    """Returns their app, and their recovery codes."""
    secret = re.search("<code>(.*?)</code>", client.get(STEP).text)[1].replace(" ", "")

    def app():
        return generator(secret).generate(time()).decode()

    return app, re.findall("<code>(.*?)</code>", client.post(STEP, {"code": app()}).text)


@pytest.fixture
def required(cast):
    cast.school.requires_two_steps = True
    cast.school.save()


def test_codes_are_those_of_the_rfcs_example():
    assert generator("GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ").generate(59) == b"287082"


def test_once_it_is_on_a_password_is_not_enough_and_each_code_works_once(cast, wait):
    first, elsewhere = signed_in(), signed_in()
    app, codes = set_up(first)
    assert (is_in(first), is_in(elsewhere), len(set(codes))) == (True, False, 10)

    client = signed_in()
    assert client.get("/classes/")["Location"] == f"{STEP}?next=%2Fclasses%2F"
    assert "has been used" in client.post(STEP, {"code": app()}).text
    wait(seconds=30)
    assert client.post(f"{STEP}?next=/classes/", {"code": app()})["Location"] == "/classes/"
    client.post("/sign-in/staff/", {"username": "teacher", "password": PASSWORD})
    assert not is_in(client)

    for works in (True, False):
        (client := signed_in()).post(f"{STEP}?next=//elsewhere.example", {"code": codes[0].upper()})
        assert is_in(client) == works
    assert codes[1].replace(" ", "") not in str(SecondFactor.objects.values().get())


def test_guessing_is_slowed_even_if_the_password_is_given_again(cast, wait):
    app, _codes = set_up(signed_in())
    for _ in range(6):
        wait(seconds=61)
        signed_in().post(STEP, {"code": "000000"})
    wait(seconds=61)
    client = signed_in()
    assert "Too many tries" in client.post(STEP, {"code": app()}).text
    wait(seconds=60)
    client.post(STEP, {"code": app()})
    assert is_in(client)


def test_a_school_can_require_it_on_every_way_in(cast, required, visit):
    token = {"Authorization": f"Token {issue_token(cast.teacher)}"}
    issue_token(cast.other_teacher)
    by_link, invited = Client(), Client()
    passwords = dict.fromkeys(
        ["new_password1", "new_password2", "password1", "password2"], PASSWORD
    )
    by_link.post(by_link.get(password_link(cast.other_teacher))["Location"], passwords)
    assert not cast.other_teacher.api_tokens.exists()  # whoever had the lost password made it
    invitation = invite(cast.school, role=Role.TEACHER, label="New")
    invited.post(f"/invitations/{invitation}/", {"first_name": "Dee", "username": "d"} | passwords)
    for client in (by_password := signed_in(), by_link, invited):
        assert "Your school asks this" in client.get("/classes/", follow=True).text
        assert not is_in(client)
    assert Client().get("/api/v1/me/", headers=token).status_code == 401
    assert is_in(visit(cast.student))

    set_up(by_password)
    assert is_in(by_password)
    assert Client().get("/api/v1/me/", headers=token).status_code == 200


def test_it_is_required_of_an_administrator_from_another_school(cast, required):
    client = signed_in("other-administrator")
    assert is_in(client)
    cast.school.administrators.add(cast.other_administrator)
    assert not is_in(client)


def test_it_guards_djangos_admin(db):
    User.objects.create_superuser("operator", password=PASSWORD)
    set_up(signed_in("operator"))
    assert signed_in("operator", "/admin/login/").get("/admin/")["Location"].startswith(STEP)
    call_command("reset_two_steps", "operator")
    assert signed_in("operator", "/admin/login/").get("/admin/").status_code == 200


def test_changing_it_takes_a_code(cast):
    _app, codes = set_up(client := signed_in())
    client.post("/account/two-steps/", {"code": "000000", "turn_off": ""})
    page = client.post("/account/two-steps/", {"code": codes[0]}).text
    for code, is_on in [(codes[1], True), (re.search("<code>(.*?)</code>", page)[1], False)]:
        client.post("/account/two-steps/", {"code": code, "turn_off": ""})
        assert SecondFactor.objects.exists() == is_on


def test_an_administrator_resets_it_for_somebody_who_has_lost_their_phone(cast, visit):
    set_up(lost_phone := signed_in())
    at_the_prompt = signed_in()
    visit(cast.administrator).post(f"/schools/{cast.school.pk}/staff/{cast.teacher.pk}/two-steps/")
    assert [is_in(each) for each in (lost_phone, at_the_prompt, signed_in())] == [
        False,
        False,
        True,
    ]
    assert cast.school.audit_entries.get(action="reset").actor == cast.administrator
