import pytest

from challenges.models import Challenge
from classroom.models import Classroom
from games.models import GameSession
from tests.challenges.playground import allow_challenges

PICKER = "/games/guardian/challenge/"


def test_challenges_are_off_until_a_teacher_allows_them(cast, visit):
    ana, teacher = visit(cast.student), visit(cast.teacher)

    def is_offered():
        return {"Play a classmate" in ana.get(path).text for path in ("/today/", "/games/")}

    assert is_offered() == {False}
    assert "Ben" not in ana.get(PICKER).text
    settings = {"name": "4A", "allows_challenges": "on"}
    teacher.post(f"/classes/{cast.classroom.pk}/settings/", settings, format="multipart")
    assert is_offered() == {True}
    assert "Ben" in ana.get(PICKER).text
    teacher.patch(f"/api/v1/classes/{cast.classroom.pk}/", {"allows_challenges": False})
    assert is_offered() == {False}


def test_a_class_can_be_made_with_them_allowed(cast, visit):
    visit(cast.teacher).post("/api/v1/classes/", {"name": "5A", "allows_challenges": True})
    assert Classroom.objects.get(allows_challenges=True).name == "5A"


def test_a_challenge_is_sent_and_accepted_through_the_api(children, visit):
    ana, ben = map(visit, children[:2])
    first = ana.get("/api/v1/challenges/classmates/").json()[0]
    assert (first["student"]["name"], first["availability"]) == ("Ben", "free")
    asked = {"classmate": first["student"]["id"], "game": "protector"}
    assert list(ana.post("/api/v1/challenges/", asked | {"options": {"x": 1}}).json()) == [
        "options"
    ]
    assert ana.post("/api/v1/challenges/", asked).status_code == 201

    notice = ben.get("/api/v1/challenges/current/").json()
    path = f"/api/v1/challenges/{notice['challenge']['id']}/"
    assert (notice["kind"], notice["classmate"]["name"]) == ("invited", "Ana")
    session = ben.post(f"{path}accept/").json()["session"]
    assert ana.post(f"{path}withdraw/").json()["session"] == session
    assert ana.get(f"/api/v1/sessions/{session}/").json()["status"] == "active"


@pytest.mark.parametrize(
    ("mistake", "told"),
    [({"preset": 9}, "Pick a way to play."), ({"classmate": "Ben"}, "Pick a classmate.")],
)
def test_a_bad_form_says_what_is_wrong(children, visit, mistake, told):
    asked = {"classmate": children[1].pk, "preset": 1} | mistake
    assert told in visit(children[0]).post(PICKER, asked, format="multipart").text
    assert not Challenge.objects.exists()


def test_whoever_accepts_too_late_is_told_so_among_the_bots(cast, children, visit):
    ana, ben = map(visit, children[:2])
    ana.post(PICKER, {"classmate": children[1].pk, "preset": 1}, format="multipart")
    challenge = Challenge.objects.get(options__level="grades-1-2")
    allow_challenges(cast.classroom, False)
    page = ben.post(f"/challenges/{challenge.pk}/accept/", follow=True)
    assert "Ana can’t play just now." in page.text
    assert page.request["PATH_INFO"] == "/games/guardian/practice/"
    assert not GameSession.objects.exists()
