import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from msgspec import json

from games.api import schema
from games.bots import BOTS
from games.bots.arena import answer
from games.engine import Rng
from games.extensions import REPLAY_MOMENTS, Moment
from games.models import GameSession
from games.rulesets import RULESETS
from games.rulesets.protector.cards import FIREWALL, LAPTOP, PHISHING, SERVER
from games.services.play import make_move, start_game
from games.services.seats import leave_game
from games.signals import cards_looked_up
from tests.rules.every_game import probe
from tests.rules.protector.scenario import Seat
from tests.tables import SHORT, play, play_to_the_end, staged_game

BOT = BOTS["hasty"]
every_game = pytest.mark.parametrize("game", RULESETS)


@pytest.fixture
def watch(visit):
    def frame(user, session, status=200, **query):
        response = visit(user).get(f"/api/v1/sessions/{session.pk}/replay/", query)
        assert response.status_code == status
        return response.json()

    return frame


@pytest.fixture
def open_page(visit):
    return lambda user, session, **query: visit(user).get(
        reverse("games:replay", args=[session.pk]), query
    )


@pytest.fixture
def moments():
    """A provider whose moments say whose they are, and two of which lie outside any game."""
    others = REPLAY_MOMENTS.copy()
    REPLAY_MOMENTS.clear()
    REPLAY_MOMENTS["test"] = lambda session, student, viewer: [
        Moment(revision, student.first_name) for revision in (10_000, 1, -1, 0)
    ]
    yield lambda frame: [(each["revision"], each["text"]) for each in frame["moments"]]
    REPLAY_MOMENTS.clear()
    REPLAY_MOMENTS.update(others)


def begun(first, second):
    """The first has played a Laptop and holds a Firewall. The second holds Phishing."""
    session = staged_game(
        first,
        second,
        ana=Seat(hand=[LAPTOP, FIREWALL]),
        ben=Seat(hand=[PHISHING, SERVER]),
        round_cap=2,
    )
    play(session, first, LAPTOP)
    return session


def finished(first, second):
    session = begun(first, second)
    play_to_the_end(session)
    return session


def dealt(game, *seated, moves=0):
    session = start_game(RULESETS[game], seated, options=SHORT.get(game), seed=1)
    for _ in range(moves):
        match = session.load_match()
        prompt = match.state.prompts[0]
        player = session.players.get(seat=prompt.seat, in_control=True)
        session = make_move(player, prompt.id, answer(match, prompt, BOT, Rng(1)).id).session
    return session


def cards(pieces):
    return [piece["card"] for piece in pieces]


def log(frame):
    return [event["text"] for entry in frame["timeline"] for event in entry["events"]]


def piece_ids(data):
    return {int(found) for found in re.findall(r'"id":(\d+),"card"', json.encode(data).decode())}


@every_game
def test_each_frame_is_the_position_that_was_stored(game, cast, watch, open_page):
    session = dealt(game, cast.student, BOT)
    play_to_the_end(session)
    states = [move.load_match(session.ruleset).state for move in session.moves.all()]

    for at in (0, session.revision // 2, session.revision):
        frame = watch(cast.teacher, session, at=at)
        assert json.encode(frame["board"]) == json.encode(session.ruleset.board(states[at], 0))
        assert json.encode([hand["pieces"] for hand in frame["hands"]]) == json.encode(
            session.ruleset.hands(states[at])
        )
        assert (frame["outcome"] is not None) == (at == session.revision)
        assert schema.Frame(frame).data == frame
    assert [entry["round"] for entry in frame["timeline"]] == [state.round for state in states]
    assert any("Ana" in line for line in log(frame))
    assert not any(re.search(r"\byour?\b", line) for line in map(str.lower, names_left_out(frame)))
    page = open_page(cast.teacher, session).text
    assert 'id="ending"' not in page
    assert "data-extension" not in page


def names_left_out(frame):
    """A card may have "You" in its name."""
    names = "|".join(re.escape(card.name) for card in RULESETS[frame["game"]].cards.values())
    return [re.sub(names, "", line) for line in log(frame)]


@every_game
def test_until_the_end_nobody_is_sent_a_card_that_is_hidden_from_them(game, cast, watch):
    session = dealt(game, cast.student, cast.classmate, moves=6)
    state = session.load_match().state
    unknown = [probe(session.ruleset).unknown_pieces(state, seat) for seat in (0, 1)]
    asked = {"at": session.revision, "seat": 1, "student": cast.classmate.pk}

    player, teacher = (watch(user, session, **asked) for user in (cast.student, cast.teacher))

    assert (player["sight"], player["seat"], player["hands"]) == ("seat", 0, [])
    assert piece_ids(player).isdisjoint(unknown[0])
    assert piece_ids(player) >= unknown[1]
    assert (teacher["sight"], teacher["seat"], teacher["hands"]) == ("public", 1, [])
    assert piece_ids(teacher).isdisjoint(unknown[0] | unknown[1])


def test_a_finished_game_is_seen_from_any_seat_with_every_hand(cast, watch):
    session = finished(cast.student, cast.classmate)
    assert watch(cast.classmate, session)["seat"] == 1
    for asked in ({"student": cast.classmate.pk}, {"seat": 1, "student": cast.student.pk}):
        frame = watch(cast.student, session, at=1, **asked)
        assert cards(frame["board"]["hand"]) == ["phishing", "server"]
        assert cards(frame["hands"][0]["pieces"]) == ["firewall"]


def test_staff_who_are_playing_get_their_own_seat_and_no_moments(cast, watch, moments):
    session = begun(cast.teacher, cast.student)
    frame = watch(cast.teacher, session, at=1, student=cast.student.pk, seat=1)
    assert (frame["seat"], cards(frame["board"]["hand"])) == (0, ["firewall"])
    assert (frame["hands"], moments(frame)) == ([], [])

    as_teammate = dealt("realm", [cast.teacher, cast.student], BOT)
    assert moments(watch(cast.teacher, as_teammate, student=cast.student.pk)) == []


def test_it_takes_a_seat_or_a_student_in_the_game_to_watch_it(cast, watch):
    session = finished(cast.student, cast.outsider)
    assert watch(cast.teacher, session)["seat"] == 0
    assert watch(cast.other_teacher, session)["seat"] == 1
    for stranger in (cast.classmate, cast.other_administrator):
        watch(stranger, session, 404)
    watch(cast.administrator, begun(cast.teacher, BOT), 404)
    for nobody in ({"student": cast.classmate.pk}, {"student": uuid4()}, {"seat": 2}, {"seat": -1}):
        watch(cast.teacher, session, 404, **nobody)


@pytest.mark.parametrize("game_with", [begun, finished])
def test_moments_are_for_the_student_and_their_educators(game_with, cast, watch, moments):
    session = game_with(cast.student, cast.outsider)
    asked = {"student": cast.student.pk}
    for user in (cast.student, cast.teacher, cast.administrator):
        assert moments(watch(user, session, **asked)) == [(0, "Ana"), (1, "Ana")]
    for user in (cast.outsider, cast.other_teacher):
        assert (1, "Ana") not in moments(watch(user, session, **asked))
    assert moments(watch(cast.teacher, session, seat=1, **asked)) == []


def test_teammates_share_a_seat_but_not_their_moments(cast, watch, moments):
    session = dealt("realm", [cast.student, cast.classmate], BOT)
    assert moments(watch(cast.teacher, session, student=cast.classmate.pk))[0] == (0, "Ben")
    assert moments(watch(cast.student, session, student=cast.classmate.pk))[0] == (0, "Ana")


def test_someone_who_has_left_keeps_the_seat_of_their_moves(cast, watch):
    session = begun(cast.student, cast.outsider)
    leave_game(session.pk, cast.student, BOT)

    own = watch(cast.student, session, at=99)
    assert (own["revision"], own["last_revision"], len(own["timeline"])) == (1, 1, 2)

    play_to_the_end(session)
    before, after = (watch(cast.teacher, session, student=cast.student.pk, at=at) for at in (1, 2))
    assert [each["name"] for each in before["players"]] == ["Ana Test", "Cy Test"]
    assert [each["name"] for each in after["players"]] == [BOT.name, "Cy Test"]
    assert (after["seat"], log(after)[0]) == (0, "Ana plays Laptop.")


@every_game
def test_hidden_names_are_nowhere_in_the_page_or_the_answers(game, cast, watch, open_page):
    session = dealt(game, cast.student, cast.classmate, moves=4)
    leave_game(session.pk, cast.classmate, BOT)
    private = re.compile(r"\b(Ana|Ben|Test)\b|avatars/")
    assert private.search(open_page(cast.teacher, session).text)

    frame = watch(cast.teacher, session, names="hidden")
    assert frame["players"][0]["name"] == "Player 1"
    assert not private.search(str(frame))
    assert not private.search(open_page(cast.teacher, session, names="hidden").text)


def test_a_position_out_of_range_is_clamped_and_junk_is_refused(cast, watch, open_page):
    session = begun(cast.student, cast.classmate)
    assert [watch(cast.student, session, at=at)["revision"] for at in (-5, "", 10**30)] == [0, 0, 1]
    for key in ("at", "student", "seat", "names"):
        assert list(watch(cast.student, session, 400, **{key: "junk"})) == [key]
        page = open_page(cast.student, session, **{key: "junk"})
        assert (page.status_code, page.text.endswith(f"{key}.")) == (400, True)


def test_the_timeline_leaves_out_what_the_caller_has(cast, watch):
    session = begun(cast.student, cast.classmate)
    assert [each["revision"] for each in watch(cast.student, session, since=0)["timeline"]] == [1]
    assert watch(cast.student, session, since=10**30)["timeline"] == []


def test_a_long_game_costs_no_more_queries_than_a_short_one(cast, visit):
    client, counts = visit(cast.teacher), []
    for moves in (1, 1, 25):  # the first request warms the session up
        session = dealt("defender", cast.student, cast.classmate, moves=moves)
        with CaptureQueriesContext(connection) as queries:
            client.get(f"/api/v1/sessions/{session.pk}/replay/", {"at": moves})
            client.get(reverse("games:replay", args=[session.pk]), {"at": moves})
        counts.append(len(queries))
    assert counts[1] == counts[2]


def test_opening_a_replay_counts_as_looking_cards_up(cast, open_page):
    readers = []

    def note(sender, user, **kwargs):
        readers.append(user)

    cards_looked_up.connect(note)
    open_page(cast.student, begun(cast.student, BOT))
    cards_looked_up.disconnect(note)
    assert readers == [cast.student]


def test_the_table_and_the_lobby_link_to_ones_own_finished_games(cast, visit):
    over = finished(cast.student, BOT)
    begun(cast.student, BOT)
    finished(cast.classmate, BOT)
    client, link = visit(cast.student), reverse("games:replay", args=[over.pk])
    assert re.findall(r'href="(\S+/replay/)"', client.get("/games/").text) == [link]
    assert link in client.get(over.get_absolute_url()).text


@pytest.mark.parametrize("purpose", ["tutorial", "retry"])
def test_the_lobby_lists_only_real_games(purpose, cast, visit):
    sessions = [game_with(cast.student, BOT) for game_with in (begun, finished)]
    client = visit(cast.student)
    assert all(str(each.pk) in client.get("/games/").text for each in sessions)
    GameSession.objects.update(purpose=purpose)
    assert not any(str(each.pk) in client.get("/games/").text for each in sessions)
