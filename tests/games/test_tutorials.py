import re
from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from games.models import Earning, GameSession, MoveRecord
from games.rulesets import RULESETS
from tests.cast import assign
from tests.lessons.school_day import assign_lesson, ready, take_check


def begin(client, game="protector"):
    return client.post("/api/v1/sessions/tutorial/", {"game": game}).json()


def send(client, view, move=None):
    (prompt,) = view["prompts"]
    answer = {"prompt": prompt["id"], "move": move or prompt["moves"][0]["id"]}
    return client.post(f"/api/v1/sessions/{view['id']}/moves/", answer)


def yellow_button(client, path):
    page = client.get(path).content.decode()
    (label,) = re.findall(r'<button[^>]*class="[^"]*\bgo\b[^>]*>(.*?)</button>', page, re.DOTALL)
    return strip_tags(label).strip()


@pytest.mark.parametrize("game", RULESETS)
def test_it_offers_one_move_at_a_time_and_counts_for_nothing(visit, cast, game):
    client, steps = visit(cast.student), []
    view = begin(client, game)
    while view["cue"]:
        assert [len(prompt["moves"]) for prompt in view["prompts"]] == [1]
        assert client.post(f"/api/v1/sessions/{view['id']}/checks/").status_code == 204
        steps.append(view["cue"])
        view = send(client, view).json()

    assert view["outcome"]["winners"] == [view["seat"]]
    assert [cue["step"] for cue in steps] == list(range(1, steps[0]["steps"] + 1))
    assert not Earning.objects.exists()
    assert not any(MoveRecord.objects.values_list("chances", flat=True))


def test_a_legal_move_that_is_not_the_cued_one_is_refused_with_the_cue(visit, cast):
    client = visit(cast.student)
    view = begin(client)
    refusal = send(client, view, "end-turn")
    assert (refusal.status_code, refusal.json()) == (400, {"detail": view["cue"]["text"]})
    assert GameSession.objects.get().revision == 0


def test_a_resent_move_applies_once(visit, cast):
    client = visit(cast.student)
    view = begin(client)
    assert [send(client, view).json()["revision"] for _ in range(2)] == [1, 1]


def test_starting_again_replaces_only_that_persons_tutorial_of_that_game(visit, cast):
    client = visit(cast.student)
    real = client.post("/api/v1/sessions/", {"game": "protector", "bots": ["hasty"]}).json()
    kept = [real, begin(client, "realm"), begin(visit(cast.classmate))]
    begin(client)
    kept.append(begin(client))
    assert {str(game.pk) for game in GameSession.objects.all()} == {view["id"] for view in kept}


def test_one_whose_script_has_changed_goes_on_as_a_plain_game(visit, cast, monkeypatch):
    client, ruleset = visit(cast.student), RULESETS["protector"]
    path = f"/api/v1/sessions/{begin(client)['id']}/"
    monkeypatch.setattr(ruleset, "tutorial", replace(ruleset.tutorial, script=()))
    view = client.get(path).json()
    assert view["cue"] is None
    assert send(client, view, "end-turn").json()["round"] == 2


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("/today/", "/today/"),
        ("", "/games/protector/practice/"),
        ("//example.org/", "/games/protector/practice/"),
        ("javascript:alert(1)", "/games/protector/practice/"),
    ],
)
def test_skipping_leads_back_to_a_page_of_ours(visit, cast, asked, given):
    page = visit(cast.student).post(
        "/games/protector/tutorial/", {"next": asked}, format="multipart", follow=True
    )
    assert f'<a href="{given}">I know how to play</a>' in page.content.decode()


def test_an_assigned_game_leads_a_newcomer_to_the_tutorial_once(visit, cast):
    client, game = visit(cast.student), assign(cast.classroom).game
    assert yellow_button(client, "/today/") == "Learn to play"
    begin(client, game)
    assert yellow_button(client, "/today/") == "Play"


def test_so_does_a_lesson_after_its_first_check(visit, cast):
    client, assignment = visit(cast.student), assign_lesson(cast.classroom, ready())
    take_check(assignment, cast.student)
    path = reverse("lessons:study", args=[assignment.pk])
    assert yellow_button(client, path) == "Learn to play"
    begin(client, assignment.game)
    assert yellow_button(client, path) == "Play"
