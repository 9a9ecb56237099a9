import pytest

from analytics.models import Observation, PairStat
from analytics.services.evidence import collect
from games.bots import BOTS
from games.models import GameSession
from games.rulesets.protector.cards import PHISHING
from lessons.glossary import Glossary
from tests.rules.protector.scenario import Seat
from tests.tables import play, staged_game


class Quiz:
    def __init__(self, client, session):
        self.client, self.session = client, session

    def ask(self):
        response = self.client.post(f"/api/v1/sessions/{self.session.pk}/checks/")
        return None if response.status_code == 204 else response.json()

    def answer(self, check, card):
        response = self.client.post(f"/api/v1/checks/{check['id']}/answer/", {"card": card})
        collect(self.session.pk)
        return response

    def skip_all(self):
        asked = []
        while check := self.ask():
            asked.append(check["attack_card"])
            self.answer(check, "")
        return asked


@pytest.fixture
def quiz(visit, cast):
    session = staged_game(cast.student, cast.classmate, ana=Seat(attacked_by=[PHISHING]))
    return Quiz(visit(cast.student), session)


def test_it_asks_about_the_attack_on_the_table_and_keeps_the_answer_to_itself(quiz):
    check = quiz.ask()
    assert check.keys() == {"id", "attack_card", "story", "options", "was_under_attack", "hinted"}
    assert (check["attack_card"], check["was_under_attack"]) == ("phishing", True)
    assert len(check["options"]) == 4
    assert {"encryption", "firewall", "security-training"} < set(check["options"])


def test_an_open_check_is_asked_again_and_never_touches_the_game(quiz):
    before = list(GameSession.objects.values())
    check = quiz.ask()
    assert quiz.ask() == check
    quiz.answer(check, "firewall")
    assert list(GameSession.objects.values()) == before


def test_a_wrong_answer_is_explained_and_kept_as_a_mix_up(quiz):
    verdict = quiz.answer(quiz.ask(), "firewall").json()
    assert (verdict["correct"], verdict["answer_card"]) == (False, "security-training")
    assert "tricks the person" in verdict["explanation"]
    seen = Observation.objects.get()
    assert (seen.correct, seen.mixed_up_with, seen.luck) == (False, "firewall", 1 / 3)


def test_only_the_first_answer_stands(quiz):
    check = quiz.ask()
    quiz.answer(check, "firewall")
    assert quiz.answer(check, "security-training").json()["correct"] is False
    assert list(PairStat.objects.values_list("chances", "missed")) == [(1, 1)]


def test_a_card_that_was_not_offered_is_refused(quiz):
    check = quiz.ask()
    assert quiz.answer(check, "phishing").status_code == 400
    assert quiz.ask() == check


def test_a_skip_is_no_evidence(quiz):
    quiz.skip_all()
    assert not Observation.objects.exists()


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("post", "/api/v1/checks/{id}/hint/"),
        ("get", "/glossary/phishing/"),
        ("get", "/my-pairs/"),
        ("get", "/games/protector/rules/"),
    ],
)
def test_an_answer_that_was_looked_up_is_no_evidence(quiz, method, path):
    check = quiz.ask()
    getattr(quiz.client, method)(path.format(**check))
    assert quiz.answer(check, "security-training").json()["hinted"]
    assert not Observation.objects.exists()


def test_checks_keep_pace_with_the_rounds_up_to_eight_with_no_pair_repeated(quiz):
    first = quiz.skip_all()
    assert len(first) == 1
    GameSession.objects.update(round=30)
    asked = first + quiz.skip_all()
    assert len(asked) == len(set(asked)) == 8


def test_there_are_three_more_after_even_the_longest_game(quiz):
    GameSession.objects.update(round=30)
    quiz.skip_all()
    GameSession.objects.update(status="finished", revision=50)
    assert len(quiz.skip_all()) == 3


def test_it_aims_at_the_pair_in_doubt_even_over_a_known_attack_on_the_table(quiz, cast):
    for pair in Glossary().pairs("protector"):
        mastery = 0.4 if pair.attack.slug == "ip-spoofing" else 0.95
        counts = {"chances": 3, "missed": 0, "check_chances": 3, "check_missed": 0}
        cast.student.pair_stats.create(**pair._asdict(), **counts, mastery=mastery)
    assert quiz.ask()["attack_card"] == "ip-spoofing"


def test_it_does_not_give_away_an_attack_that_the_screen_has_yet_to_show(visit, cast):
    session = staged_game(cast.student, BOTS["hasty"], ben=Seat(hand=[PHISHING]))
    own_move, *_bot_moves = play(session, cast.student).moves
    seen = {"revision": own_move.revision}
    check = visit(cast.student).post(f"/api/v1/sessions/{session.pk}/checks/", seen).json()
    assert session.load_match().view(0).board.mine.attacks
    assert not check["was_under_attack"]
