"""Each miss, and the replay that it opens."""

import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from analytics import tasks
from analytics.services.checks import next_check
from games.bots import BOTS
from lessons.services.checks import close_check
from tests.analytics.history import TRAINING, answered, take_one_and_miss_one
from tests.tables import play_to_the_end


def replay_links(page):
    return [unescape(link) for link in re.findall(r'href="([^"]+/replay/[^"]*)"', page.text)]


@pytest.fixture
def misses(visit, cast):
    client = visit(cast.teacher)
    return lambda **query: client.get(f"/classes/{cast.classroom.pk}/misses/", query)


@pytest.fixture
def session(cast):
    return take_one_and_miss_one(cast.student, BOTS["hasty"], round_cap=1)


def test_a_miss_opens_the_replay_where_the_card_is_still_held(visit, cast, session, misses):
    play_to_the_end(session)
    (link,) = replay_links(misses())
    frame = visit(cast.teacher).get(link).context["view"]
    assert TRAINING in [piece["card"] for piece in frame["hands"][frame["seat"]]["pieces"]]
    assert "phishing" in [piece["card"] for piece in frame["board"]["mine"]["attacks"]]
    assert frame["moments"] == [
        {
            "revision": frame["revision"],
            "text": "Held Security training, but did not play it against Phishing.",
        }
    ]


def test_the_student_is_told_in_the_cards_own_names(visit, cast, session, misses):
    play_to_the_end(session)
    (link,) = replay_links(misses())
    (moment,) = visit(cast.student).get(link).context["view"]["moments"]
    assert moment["text"] == "You had Security Training, which stops Phishing."


def test_the_replay_of_a_miss_shows_no_hands_until_the_game_is_over(visit, cast, misses):
    take_one_and_miss_one(cast.student, cast.classmate)
    (link,) = replay_links(misses())
    frame = visit(cast.teacher).get(link).context["view"]
    assert (frame["hands"], frame["sight"]) == ([], "public")


def test_a_wrong_answer_is_a_moment_at_the_move_that_was_on_screen(visit, cast, session):
    check = next_check(cast.student, session.players.first(), seen=2)
    close_check(check, (check.answer + 1) % 4)
    tasks.collect_answers(str(cast.student.pk))
    client = visit(cast.teacher)
    frame = client.get(f"/api/v1/sessions/{session.pk}/replay/", {"student": cast.student.pk})
    moments = [(each["revision"], each["text"].split()[0]) for each in frame.json()["moments"]]
    assert moments == [(1, "Passed"), (2, "Asked")]
    listed = client.get(f"/api/v1/students/{cast.student.pk}/misses/").json()["results"]
    assert [(row["revision"], row["in_play"]) for row in listed] == [(2, False), (1, True)]


def test_a_miss_in_a_quiz_has_no_replay(cast, misses):
    answered(cast.student, phishing=["firewall"])
    assert "In a quiz" in misses().text
    assert replay_links(misses()) == []


def test_the_list_can_be_narrowed_to_a_pair_a_term_or_a_student(cast, played, misses):
    def count(**query):
        return len(misses(**query).context["misses"])

    assert count() == 8
    assert count(topic=f"phishing/{TRAINING}") == 4
    assert count(topic="firewall") == 2
    assert count(student=cast.classmate.pk) == 4
    assert count(student=cast.classmate.pk, topic=f"phishing/{TRAINING}") == 1


def test_an_unknown_topic_or_a_student_of_another_class_is_not_found(cast, misses):
    for query in ({"topic": "dragons"}, {"student": "nobody"}, {"student": cast.outsider.pk}):
        assert misses(**query).status_code == 404


def test_the_projector_and_its_replays_name_no_student(visit, cast, played):
    client = visit(cast.teacher)
    path = f"/classes/{cast.classroom.pk}/projector/"
    assert replay_links(client.get(path)) == []
    play_to_the_end(played)
    projector = client.get(path)
    assert "We missed 4 of 5." in projector.text
    assert all(text in projector.text for text in ("Phishing", "Firewall", "As of"))
    replays = [client.get(link) for link in replay_links(projector)]
    assert [replay.status_code for replay in replays] == [200] * 3
    for student in (cast.student, cast.classmate):
        assert str(student.pk) not in strip_tags(projector.text)
        private = (student.first_name, student.last_name, student.username, student.external_id)
        for page in (projector, *replays):
            assert not [word for word in private if re.search(rf"\b{word}\b", page.text)]
