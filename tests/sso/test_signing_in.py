import pytest
from allauth.socialaccount.models import SocialAccount
from django.test import Client

from classroom.models import Role, User
from classroom.services import staff
from classroom.services.classes import unenrol
from classroom.services.invitations import invite
from classroom.services.sign_in import reset_password
from classroom.student_passwords import read_password
from sso.identity import Identity
from sso.models import Provider
from tests.cast import PASSWORD
from tests.classroom.test_two_steps import set_up, signed_in

ANA = {"email": "Ana@hill.example", "email_verified": True}


def who(browser):
    return browser.get("/api/v1/me/").json().get("id")


@pytest.fixture(autouse=True)
def _emails_on_the_roster(cast):
    User.objects.filter(pk=cast.student.pk).update(external_id="ana@hill.example")
    User.objects.filter(pk=cast.teacher.pk).update(
        email="teacher@hill.example", is_email_from_roster=True
    )


def test_a_verified_email_finds_a_student_once_and_then_only_the_subject_counts(cast, arrive):
    assert "Sign in with Hill ID" in Client().get("/sign-in/").text
    assert who(arrive("1001", **ANA)) == str(cast.student.pk)
    assert who(arrive("1001", email="renamed@hill.example")) == str(cast.student.pk)
    assert who(arrive("next-owner-of-the-address", **ANA)) is None
    assert list(SocialAccount.objects.values_list("uid", "extra_data")) == [("1001", {})]


@pytest.mark.parametrize("claims", [{"email_verified": False}, {"email_verified": "no"}, {}])
def test_an_unverified_email_opens_nothing(cast, arrive, claims):
    browser = arrive("impostor", email="ana@hill.example", **claims)
    assert "Just this once" in browser.page.text
    assert (who(browser), SocialAccount.objects.count()) == (None, 0)


def test_an_email_that_staff_typed_for_themselves_catches_nobody(cast, arrive, visit):
    typed = {"email": "head@hill.example", "current_password": PASSWORD}
    visit(cast.teacher).post("/email/", typed, format="multipart")
    assert User.objects.get(pk=cast.teacher.pk).email == "head@hill.example"
    assert who(arrive("the-head", email="head@hill.example", email_verified=True)) is None


def test_a_password_alone_does_not_connect_an_account_that_has_a_second_step(cast, arrive):
    _app, codes = set_up(signed_in())
    browser, form = arrive("8008"), {"username": "teacher", "password": PASSWORD}
    browser.post("/sso/connect/?staff", form)
    assert not SocialAccount.objects.exists()
    browser.post("/sso/connect/?staff", form | {"code": codes[0]})
    assert who(browser) == str(cast.teacher.pk)


def test_a_stranger_gets_no_account(arrive):
    before = User.objects.count()
    assert who(arrive("stranger", email="someone@hill.example", email_verified=True)) is None
    assert User.objects.count() == before


def test_a_card_connects_a_student_whom_the_roster_cannot_match_until_it_is_replaced(cast, arrive):
    browser, card = arrive("2002"), {"code": cast.classroom.code, "name": "Ben"}
    browser.post("/sso/connect/", card | {"password": "wrong"})
    assert who(browser) is None
    browser.post("/sso/connect/", card | {"password": read_password(cast.classmate)})
    assert who(browser) == who(arrive("2002")) == str(cast.classmate.pk)
    reset_password(cast.classmate)
    assert who(arrive("2002")) is None


def test_an_identity_left_on_a_shared_device_lapses_and_joins_no_ordinary_sign_in(
    cast, arrive, wait
):
    card = {"code": cast.classroom.code, "name": "Ben", "password": read_password(cast.classmate)}
    arrive("walked-away").post("/sign-in/", card)
    late = arrive("walked-away")
    wait(601)
    late.post("/sso/connect/", card)
    assert not SocialAccount.objects.exists()


def test_an_invitation_makes_one_account_with_its_role(cast, arrive):
    token = invite(cast.school, role=Role.TEACHER, label="Year 4")
    assert f"?invitation={token}" in Client().get(f"/invitations/{token}/").text
    query = f"?invitation={token}"
    new = User.objects.get(
        pk=who(arrive("3003", query=query, given_name="Dee", email="d@x.example"))
    )
    assert (new.role, new.school, new.first_name, new.email) == ("teacher", cast.school, "Dee", "")
    assert who(arrive("3003")) == str(new.pk)
    assert "no longer works" in arrive("4004", query=query).page.text


def test_another_schools_invitation_or_staff_cannot_come_in(cast, arrive):
    token = invite(cast.other_administrator.school, role=Role.ADMINISTRATOR, label="Head")
    assert who(arrive("5005", query=f"?invitation={token}")) is None
    browser = arrive("5005")
    browser.post("/sso/connect/?staff", {"username": "other-administrator", "password": PASSWORD})
    assert who(browser) is None


def test_an_account_that_reaches_another_school_is_not_left_to_this_ones_provider(cast, arrive):
    browser = arrive("6006")
    browser.post("/sso/connect/?staff", {"username": "administrator", "password": PASSWORD})
    assert who(browser) == str(cast.administrator.pk)
    cast.other_administrator.school.administrators.add(cast.administrator)
    assert who(arrive("6006")) is None


def test_whoever_has_left_is_refused(cast, arrive):
    teacher = {"email": "teacher@hill.example", "email_verified": True}
    assert all([who(arrive("1001", **ANA)), who(arrive("7007", **teacher))])
    unenrol(cast.classroom, cast.student)
    staff.remove(cast.teacher, by=cast.administrator)
    assert [who(arrive("1001", **ANA)), who(arrive("7007", **teacher))] == [None, None]


def test_the_second_step_is_still_asked(cast, arrive):
    cast.school.requires_two_steps = True
    cast.school.save()
    browser = arrive("7007", email="teacher@hill.example", email_verified=True)
    assert "Set up two-step sign-in" in browser.page.text
    assert who(browser) is None
    assert cast.school.audit_entries.get(action="sign-in", actor=cast.teacher).detail == (
        "By single sign-on, with the second step still to come"
    )


def test_an_answer_works_once_and_only_in_the_browser_that_asked(cast, callback_for):
    asker, other = Client(), Client()
    back = callback_for(asker, "1001", **ANA)
    assert "did not work" in other.get(back, follow=True).text
    asker.get(back)
    assert (who(asker), who(other)) == (str(cast.student.pk), None)
    asker.post("/sign-out/")
    asker.get(back)
    assert who(asker) is None


@pytest.mark.parametrize("spoil", ["code=x&was=", "error=access_denied&was="])
def test_a_wrong_code_or_a_refusal_is_explained(callback_for, spoil):
    back = callback_for(browser := Client(), "1001", **ANA).replace("code=", spoil)
    assert "Signing in with Hill ID did not work" in browser.get(back, follow=True).text
    assert who(browser) is None


@pytest.mark.parametrize(
    ("kind", "claims", "is_verified"),
    [
        ("google", {"email_verified": True, "hd": "hill.example"}, True),
        ("google", {"email_verified": True}, False),
        ("microsoft", {"xms_edov": True}, True),
        ("microsoft", {"email_verified": True}, False),
    ],
)
def test_google_and_microsoft_each_vouch_for_an_email_their_own_way(kind, claims, is_verified):
    identity = Identity.from_claims(Provider(kind=kind), "1", claims | {"email": "a@hill.example"})
    assert identity.is_email_verified == is_verified
