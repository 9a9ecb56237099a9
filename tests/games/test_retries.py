"""Trying a position of a finished game again."""

from uuid import uuid4

import pytest
from django.urls import reverse

from games.api import schema
from games.models import GameSession
from games.rulesets import RULESETS
from games.services.play import start_game
from games.services.timing import call_last_round
from tests.games.reviewed import BOT, HELD, slipped, try_again
from tests.tables import SHORT, play_to_the_end


@pytest.fixture
def retry(visit):
    def start(user, session, at, status=201):
        response = visit(user).post(f"/api/v1/sessions/{session.pk}/retry/", {"at": at})
        assert response.status_code == status
        return response.json()

    return start


def test_it_starts_from_the_stored_position_with_bots_in_the_other_seats(cast, retry, visit):
    session = slipped(cast.student, cast.classmate)
    view = retry(cast.classmate, session, at=4)
    stored = visit(cast.classmate).get(f"/api/v1/sessions/{session.pk}/replay/?at=4").json()

    assert schema.View(view).data == view
    assert (view["seat"], view["round"], view["board"]) == (1, 3, stored["board"])
    assert [each["bot"] for each in view["players"]] == ["gentle", None]
    assert view["waiting_for"] == [1]
    assert GameSession.objects.get(pk=session.pk).state == session.state


def test_it_ends_where_the_teacher_ended_the_original(cast, retry):
    session = start_game(RULESETS["protector"], [cast.student, cast.classmate], seed=2)
    call_last_round(session.pk)
    play_to_the_end(session)
    second = GameSession.objects.get(
        pk=retry(session.moves.get(revision=1).actor, session, 0)["id"]
    )
    play_to_the_end(second)
    assert (second.is_finished, second.round) == (True, 1)


@pytest.mark.parametrize("game", RULESETS)
def test_it_is_played_to_its_end_and_counts_for_nothing(game, cast, retry, visit):
    ruleset, client = RULESETS[game], visit(cast.student)
    own = [cast.student, cast.classmate] if ruleset.people_per_seat > 1 else cast.student
    session = start_game(ruleset, [own, BOT], options=SHORT.get(game), seed=2)
    play_to_the_end(session)
    earned, listed = cast.student.earnings.count(), client.get("/games/").context["finished"]
    remarks = client.get(f"/api/v1/sessions/{session.pk}/review/").json()["remarks"]
    at = max(each["retry_at"] or 0 for each in remarks)

    second = GameSession.objects.get(pk=retry(cast.student, session, at)["id"])
    assert [(each.user, each.bot) for each in second.players.all()] == [
        (cast.student, ""),
        (None, BOT.slug),
    ]
    assert not client.get("/games/").context["unfinished"]
    assert client.post(f"/api/v1/sessions/{second.pk}/checks/").status_code == 204
    play_to_the_end(second)

    assert second.is_finished
    assert not any(move.chances for move in second.moves.all())
    assert cast.student.earnings.count() == earned
    assert list(client.get("/games/").context["finished"]) == list(listed) == [session]
    assert "Only a real game" in str(retry(cast.student, second, 0, 400))


def test_only_a_persons_latest_is_kept(cast, retry):
    session = slipped(cast.student, cast.classmate)
    retry(cast.student, session, 0)
    kept = {retry(cast.classmate, session, 4)["id"], retry(cast.student, session, 1)["id"]}
    assert {str(each.pk) for each in session.retries.all()} == kept


@pytest.mark.parametrize(
    ("at", "change", "reason"),
    [
        (2, {}, "no decision"),
        (5, {}, "no decision"),
        (6, {}, "from 0 to 5"),
        (-1, {}, "from 0 to 5"),
        (10**30, {}, "from 0 to 5"),
        ("junk", {}, "integer"),
        (0, {"status": "active"}, "until this game is over"),
        (0, {"shuffle": uuid4()}, "dealt alike"),
    ],
)
def test_a_refusal_says_why_and_keeps_the_last_retry(at, change, reason, cast, retry, visit):
    session = slipped(cast.student, cast.classmate)
    last = retry(cast.student, session, 0)["id"]
    GameSession.objects.filter(pk=session.pk).update(**change)

    assert reason in str(retry(cast.student, session, at, 400))
    page = try_again(visit(cast.student), session, at)
    assert (page.status_code, reason in page.text) == (400, True)
    assert str(session.retries.get().pk) == last


def test_its_table_recalls_the_coachs_point_and_leads_back(cast, visit):
    session = slipped(cast.student, cast.classmate)
    client = visit(cast.student)
    page = client.get(try_again(client, session, 0).url)
    assert HELD in page.text
    assert f'href="{reverse("games:replay", args=[session.pk])}"' in page.text
    assert "second-try" not in visit(cast.student).get(session.get_absolute_url()).text
