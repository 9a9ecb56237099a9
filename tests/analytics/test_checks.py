import pytest

from analytics import tasks
from analytics.models import Observation, PairStat
from games.bots import BOTS
from games.models import GameSession
from games.rulesets import RULESETS
from games.rulesets.protector.cards import PHISHING
from lessons.glossary import glossary_of
from lessons.models import QuickCheck
from tests.analytics.history import answered, assign_lesson
from tests.rules.protector.scenario import Seat
from tests.tables import play, staged_game


class Asker:
    def __init__(self, client, session, user):
        self.client, self.session, self.user = client, session, user

    def ask(self):
        response = self.client.post(f"/api/v1/sessions/{self.session.pk}/checks/")
        return None if response.status_code == 204 else response.json()

    def answer(self, check, text):
        choice = [option["text"] for option in check["options"]].index(text)
        return self.choose(check, choice).json()

    def choose(self, check, choice):
        path = f"/api/v1/checks/{check['id']}/answer/"
        response = self.client.post(path, {"choice": choice})
        tasks.collect_answers(str(self.user.pk))
        return response

    def skip_all(self):
        asked = []
        while check := self.ask():
            asked.append(attack_in(check))
            self.choose(check, None)
        return asked


def attack_in(check):
    return QuickCheck.objects.get(pk=check["id"]).attack_card


def know_everything(student, *, but):
    for threat, defense in RULESETS["protector"].counters:
        if threat.slug != but:
            answered(student, collect=False, **{threat.slug: [defense.slug] * 4})


@pytest.fixture
def asker(visit, cast):
    session = staged_game(cast.student, cast.classmate, ana=Seat(attacked_by=[PHISHING]))
    return Asker(visit(cast.student), session, cast.student)


def test_it_asks_about_the_attack_on_the_table_and_keeps_the_answer_to_itself(asker):
    check = asker.ask()
    assert not check.keys() & {"answer", "correct", "explanation"}
    assert check["prompt"] == "Phishing is hitting you! What stops it?"
    options = {option["text"] for option in check["options"]}
    assert len(options) == 4
    assert {"Firewall", "Security Training"} < options


def test_an_open_check_is_asked_again_and_never_touches_the_game(asker):
    before = list(GameSession.objects.values())
    check = asker.ask()
    assert asker.ask() == check
    asker.answer(check, "Firewall")
    assert list(GameSession.objects.values()) == before


def test_a_wrong_answer_is_explained_and_kept_as_a_mix_up(asker):
    verdict = asker.answer(asker.ask(), "Firewall")
    assert not verdict["correct"]
    assert verdict["options"][verdict["answer"]]["text"] == "Security Training"
    assert "trick" in verdict["explanation"]
    seen = Observation.objects.get()
    assert (seen.correct, seen.mixed_up_with, seen.luck) == (False, "protector/firewall", 0.25)


def test_only_the_first_answer_stands(asker):
    check = asker.ask()
    asker.answer(check, "Firewall")
    assert asker.answer(check, "Security Training")["correct"] is False
    assert list(PairStat.objects.values_list("chances", "missed")) == [(1, 1)]


def test_an_option_that_was_not_offered_is_refused(asker):
    check = asker.ask()
    assert [asker.choose(check, each).status_code for each in (4, -1, "firewall")] == [400] * 3
    assert asker.ask() == check


def test_a_skip_is_no_evidence(asker):
    assert asker.skip_all()
    assert not Observation.objects.exists()


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("post", "/api/v1/checks/{id}/hint/"),
        ("get", "/glossary/terms/phishing/"),
        ("get", "/my-pairs/"),
        ("get", "/api/v1/sessions/{session}/replay/"),
        ("get", "/games/protector/rules/"),
        ("get", "/games/protector/print/"),
        ("post", "/games/protector/tutorial/"),
    ],
)
def test_an_answer_that_was_looked_up_is_no_evidence(asker, method, path):
    check = asker.ask()
    getattr(asker.client, method)(path.format(**check, session=asker.session.pk))
    assert asker.answer(check, "Security Training")["hinted"]
    assert not Observation.objects.exists()


def test_a_teachers_answer_is_no_evidence(visit, cast):
    asker = Asker(visit(cast.teacher), staged_game(cast.teacher, cast.student), cast.teacher)
    assert asker.choose(asker.ask(), 0).status_code == 200
    assert not Observation.objects.exists()


def test_checks_keep_pace_with_the_rounds_up_to_nine_with_no_pair_repeated(asker):
    first = asker.skip_all()
    assert len(first) == 1
    GameSession.objects.update(round=30)
    asked = first + asker.skip_all()
    assert len(asked) == len(set(asked)) == 9


def test_there_is_one_more_after_even_the_longest_game(asker):
    GameSession.objects.update(round=30)
    asker.skip_all()
    GameSession.objects.update(status="finished", revision=50)
    assert len(asker.skip_all()) == 1


def test_it_aims_at_the_pair_in_doubt_even_over_a_known_attack_on_the_table(asker, cast):
    know_everything(cast.student, but="ip-spoofing")
    answered(cast.student, ip_spoofing=["firewall", "encryption"])
    assert attack_in(asker.ask()) == "ip-spoofing"


def test_it_asks_about_a_pair_never_asked_before_those_that_are_known(asker, cast):
    know_everything(cast.student, but="trojan-horse")
    answered(cast.student)
    assert attack_in(asker.ask()) == "trojan-horse"


def test_among_pairs_never_asked_a_lessons_own_come_first(visit, cast):
    assignment = assign_lesson(cast.classroom)
    session = staged_game(cast.student, cast.classmate)
    assignment.games.create(session=session)
    GameSession.objects.update(round=30)
    asked = Asker(visit(cast.student), session, cast.student).skip_all()
    glossary, taught = glossary_of(None), assignment.lesson.terms
    assert {glossary.term("protector", card).slug for card in asked[:3]} <= set(taught)


def test_a_miss_is_followed_up_in_the_same_game_but_not_at_once(asker, cast):
    know_everything(cast.student, but="phishing")
    answered(cast.student)
    asker.answer(asker.ask(), "Firewall")
    GameSession.objects.update(round=30)
    assert asker.skip_all().index("phishing") > 0


def test_it_does_not_give_away_an_attack_that_the_screen_has_yet_to_show(visit, cast):
    session = staged_game(cast.student, BOTS["hasty"], ben=Seat(hand=[PHISHING]))
    own_move, *_bot_moves = play(session, cast.student).moves
    seen = {"revision": own_move.revision}
    check = visit(cast.student).post(f"/api/v1/sessions/{session.pk}/checks/", seen).json()
    assert session.load_match().view(0).board.mine.attacks
    assert "hitting you" not in check["prompt"]
