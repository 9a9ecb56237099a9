"""Questions and evidence in every game."""

from random import Random

import pytest

from analytics.models import Observation, QuickCheck
from analytics.questions import Examiner
from analytics.services.checks import close_check, next_check
from analytics.services.evidence import collect
from games.models import GameSession
from games.rulesets import RULESETS
from games.rulesets.defender import cards as defender_cards
from games.rulesets.protector.cards import DENIAL_OF_SERVICE, FIREWALL
from games.services.play import start_game
from lessons.glossary import Glossary
from tests.rules.defender import scenario as defender
from tests.rules.protector.scenario import Seat
from tests.tables import play, saved_game, staged_game


def questions(game, count, **options):
    session = GameSession(game=game, options=RULESETS[game].resolve_options(options))
    asked, glossary = [], Glossary()
    for seed in range(count):
        question = Examiner(session, [], asked, Random(seed), glossary).next_question([])
        asked.append(QuickCheck(attack_card=question.counter.threat.slug, story=question.story))
        yield question


def test_the_same_pair_in_protector_and_defender_adds_up_in_one_row(visit, client, cast):
    pair = [cast.student, cast.classmate]
    flooded = Seat(hand=[FIREWALL], attacked_by=[DENIAL_OF_SERVICE])
    protector = staged_game(*pair, ana=flooded)
    play(protector, cast.student)

    wall = defender_cards.defenses.HOST_BASED_FIREWALL
    flood = defender_cards.attacks.ADVANCED_PERSISTENT_DOS
    ana, _ben = defender.scenario(ana=defender.Seat(hand=[wall], attacked_by=[flood]))
    game = saved_game(ana.match, pair)
    play(game, cast.student, wall)
    for session in (protector, game):
        collect(session.pk)

    (row,) = visit(cast.teacher).get(f"/api/v1/students/{cast.student.pk}/pairs/").json()["results"]
    assert set(Observation.objects.values_list("game", flat=True)) == {"protector", "defender"}
    assert (row["attack"], row["defense"]) == ("denial-of-service", "firewall")
    assert (row["chances"], row["missed"]) == (2, 1)

    client.force_login(cast.teacher)
    for shown, columns in [("", 1), ("?game=defender", 1), ("?game=guardian", 0)]:
        report = client.get(f"/classes/{cast.classroom.pk}/report/{shown}").context["report"]
        assert (len(report.pairs), len(report.most_missed)) == (columns, columns)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("game", "options"), [*((game, {}) for game in RULESETS), ("defender", {"decks": "custom"})]
)
def test_a_question_has_four_options_and_only_one_that_helps_even_in_real_life(game, options):
    glossary = Glossary()
    for counter, story, slugs, luck in questions(game, 40, **options):
        terms = {glossary.term(game, slug) for slug in slugs}
        threat = glossary.term(game, counter.threat.slug)
        assert len(terms) == 4
        assert 0.25 <= luck <= 0.5
        assert (counter.threat if story else counter.defense).slug in slugs
        if not story:
            right = glossary.term(game, counter.defense.slug)
            assert terms & glossary.helps_against(threat) == {right}


@pytest.mark.django_db
def test_a_game_of_starter_decks_never_asks_about_a_booster():
    cards = RULESETS["defender"].cards
    for question in questions("defender", 20):
        assert all(cards[slug].copies for slug in (question.counter.threat.slug, *question.options))


@pytest.mark.django_db
def test_cyberuno_mostly_asks_for_a_virus_to_be_told_from_a_worm():
    cards = RULESETS["cyberuno"].cards
    stories = [question for question in questions("cyberuno", 12) if question.story]
    assert len({question.story for question in stories}) == 9
    assert {"virus", "worm"} <= {question.story.card for question in stories}
    for question in stories:
        designs = {cards[slug].design for slug in question.options}
        assert designs == {"virus", "worm", "phishing", "hacking"}


def test_a_story_keeps_its_answer_back_and_a_wrong_one_is_reported_as_mistaken(visit, client, cast):
    session = start_game(RULESETS["cyberuno"], [cast.student, cast.classmate])
    check = next_check(cast.student, session.players.first())
    asked = visit(cast.student).post(f"/api/v1/sessions/{session.pk}/checks/").json()
    assert (asked["attack_card"], asked["story"]) == (None, check.story.text)

    close_check(check, next(slug for slug in check.options if slug.endswith("hacking")))
    collect(session.pk)
    client.force_login(cast.teacher)
    page = client.get(f"/classes/{cast.classroom.pk}/report/")
    (row,) = page.context["report"].recognitions
    assert (row.threat.slug, row.missed, row.asked) == (check.story.card, 1, 1)
    assert [(term.slug, students) for term, students in row.mistaken_for] == [
        ("hacking", [cast.student])
    ]
    assert "Last took it for “Hacking”:" in page.text
    assert not Observation.objects.exists()
