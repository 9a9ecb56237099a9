"""Who is told what by the coach."""

from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from analytics.services.checks import next_check
from analytics.services.evidence import collect_play
from games.api import schema
from games.models import GameSession
from games.rulesets import RULESETS
from games.services.play import make_move, start_game
from tests.games.reviewed import BOT, HELD, begin, slipped, try_again
from tests.tables import play_to_the_end


@pytest.fixture
def review(visit):
    def read(user, session, status=200, **query):
        response = visit(user).get(f"/api/v1/sessions/{session.pk}/review/", query)
        assert response.status_code == status
        return response.json()

    return read


def tips(review):
    return [each["text"] for each in review["remarks"] if each["tone"] == "tip"]


def test_it_speaks_to_the_student_and_about_them_to_their_teacher(cast, review):
    session = slipped(cast.student, cast.classmate)
    own, taught = review(cast.student, session), review(cast.teacher, session)

    assert schema.Review(own).data == own
    assert tips(own) == [HELD]
    assert tips(taught) == [
        "Trojan Horse cost Ana 2 points from round 2 on. Ana held Anti-Malware, which stops it."
    ]
    assert (own["headline"], taught["headline"]) == (
        "You won! Here is how.",
        "Here is how Ana won.",
    )
    assert own["chart"]["lines"] == [
        {"name": "You", "values": [5, 5, 5, 5, 5, 5]},
        {"name": "Ben", "values": [0, 0, 0, 0, 0, 0]},
    ]
    assert {each["retry_at"] for each in taught["remarks"]} == {None}
    assert "Ana" not in str(review(cast.teacher, session, names="hidden"))


def test_a_classmate_hears_what_went_well_but_no_slip(cast, review):
    session = slipped(cast.student, cast.classmate)
    remarks = review(cast.classmate, session, seat=0)["remarks"]
    assert {each["tone"] for each in remarks} == {"good"}
    assert remarks[0]["text"] == "Ana played Laptop in round 2, and it went on to earn 2 points."


def test_a_move_that_was_made_for_a_student_is_not_held_against_them(cast, review):
    session = slipped(cast.student, cast.classmate)
    session.moves.filter(revision=2).update(actor=None, timed_out=True)
    assert tips(review(cast.student, session)) == []


def test_a_slip_is_told_only_to_the_teammate_who_made_it(cast, review):
    team = [cast.student, cast.classmate]
    session = start_game(RULESETS["realm"], [team, cast.outsider], seed=3)
    while prompts := (match := session.load_match()).state.prompts:
        mover = session.players.get(seat=prompts[0].seat, in_control=True)
        idle = match.ruleset.moves(match.state, prompts[0])[-1]
        session = make_move(mover, prompts[0].id, idle.id).session
    for member in team:
        slips = [each for each in review(member, session)["remarks"] if each["tone"] == "tip"]
        assert {session.moves.get(revision=each["revision"] + 1).actor for each in slips} == {
            member
        }


def test_a_miss_that_the_coach_tells_is_not_noted_as_well(cast, review, visit):
    session = slipped(cast.student, cast.classmate)
    collect_play(session.pk)
    (noted,) = visit(cast.teacher).get(f"/api/v1/sessions/{session.pk}/replay/").json()["moments"]
    told = review(cast.teacher, session)
    (tip,) = (each for each in told["remarks"] if each["tone"] == "tip")
    assert (tip["revision"], noted["revision"], tip["until"], told["notes"]) == (0, 1, 1, [])

    session.moves.filter(revision=1).update(actor=None)  # now the coach lets that turn be
    assert review(cast.teacher, session)["notes"] == [noted]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"status": "active"}, "waits until this game is over"),
        ({"shuffle": uuid4()}, "any that were dealt alike"),
        ({"purpose": "retry"}, "Only a real game"),
        ({"purpose": "tutorial"}, "Only a real game"),
    ],
)
def test_only_a_real_game_that_is_wholly_over_is_reviewed(change, reason, cast, review, visit):
    session = slipped(cast.student, cast.classmate)
    path = reverse("games:replay", args=[session.pk])
    assert HELD in visit(cast.student).get(path).text
    GameSession.objects.update(**change)
    for user in (cast.student, cast.teacher):
        assert reason in review(user, session, 409)["detail"]
        assert "cost" not in visit(user).get(path).text


def test_it_runs_no_rules_for_a_teacher_and_is_no_part_of_a_frame(cast, review, visit, monkeypatch):
    session = slipped(cast.student, cast.classmate)
    for rule in ("apply", "moves", "rate"):
        monkeypatch.setattr(session.ruleset, rule, None)
    assert tips(review(cast.teacher, session))
    monkeypatch.setattr(session.ruleset, "coach", None)
    assert visit(cast.student).get(f"/api/v1/sessions/{session.pk}/replay/").status_code == 200


def test_a_long_game_costs_no_more_queries_than_a_short_one(cast, visit):
    client, counts = visit(cast.student), []
    for rounds in (1, 1, 6):  # the first request warms the session up
        session = start_game(
            RULESETS["protector"], [cast.student, BOT], options={"round_cap": rounds}
        )
        play_to_the_end(session)
        with CaptureQueriesContext(connection) as queries:
            client.get(f"/api/v1/sessions/{session.pk}/review/")
        counts.append(len(queries))
    assert counts[1] == counts[2]


@pytest.mark.parametrize("way_in", ["page", "api", "retry"])
def test_hearing_the_coach_marks_an_open_check_as_looked_up(way_in, cast, visit):
    over, client = slipped(cast.student, cast.classmate), visit(cast.student)
    paths = {
        "page": reverse("games:replay", args=[over.pk]),
        "api": f"/api/v1/sessions/{over.pk}/review/",
        "retry": try_again(client, over, 0).url,
    }
    check = next_check(cast.student, begin(cast.student, cast.classmate).players.first())
    assert not check.hinted
    assert HELD in client.get(paths[way_in]).text
    check.refresh_from_db()
    assert check.hinted
