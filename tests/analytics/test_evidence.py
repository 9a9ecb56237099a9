from analytics.backlog import uncollected
from analytics.models import Cursor, Observation, PairStat
from analytics.services.evidence import collect
from games.bots import BOTS
from games.models import GameSession
from games.rulesets.protector.cards import (
    ENCRYPTION,
    FIREWALL,
    IP_SPOOFING,
    LAPTOP,
    PHISHING,
    SECURITY_TRAINING,
    WIRELESS_SNIFFING,
)
from lessons.models import CardTerm, Term
from tests.rules.protector.scenario import Seat
from tests.tables import play, staged_game

UNDER_ATTACK = Seat(hand=[FIREWALL, SECURITY_TRAINING, LAPTOP], attacked_by=[IP_SPOOFING, PHISHING])


def take_one_and_miss_one(user, opponent, **settings):
    session = staged_game(user, opponent, ana=UNDER_ATTACK, **settings)
    play(session, user, FIREWALL)
    play(session, user)
    return session


def test_an_unfinished_games_chances_become_the_students_pairs(visit, cast):
    collect(take_one_and_miss_one(cast.student, cast.classmate).pk)
    results = (
        visit(cast.student).get(f"/api/v1/students/{cast.student.pk}/pairs/").json()["results"]
    )
    assert [
        (r["attack"], r["defense"], r["chances"], r["missed"], r["status"]) for r in results
    ] == [
        ("phishing", "security-training", 1, 1, "too-little-evidence"),
        ("ip-spoofing", "firewall", 1, 0, "too-little-evidence"),
    ]
    assert not cast.classmate.pair_stats.exists()


def test_evidence_adds_up_across_games_in_any_order_and_however_often_it_is_collected(cast):
    first, second = (take_one_and_miss_one(cast.student, cast.classmate) for _ in range(2))
    for session in (second, first, second):
        collect(session.pk)
    Cursor.objects.all().delete()
    collect(first.pk)
    stat = cast.student.pair_stats.get(attack__slug="phishing")
    assert (stat.chances, stat.missed, stat.status) == (2, 2, "needs-help")


def test_hinted_moves_count_for_nothing(cast):
    collect(take_one_and_miss_one(cast.student, cast.classmate, hints=True).pk)
    assert not Observation.objects.exists()


def test_teachers_and_bots_leave_no_evidence(cast):
    bot = Seat(hand=[ENCRYPTION], attacked_by=[WIRELESS_SNIFFING])
    session = take_one_and_miss_one(cast.teacher, BOTS["skilled"], ben=bot)
    collect(session.pk)
    assert {move.seat for move in session.moves.all() if move.chances} == {0, 1}
    assert not Observation.objects.exists()


def test_the_backlog_holds_a_game_until_it_is_collected(cast):
    staged_game(cast.student, cast.classmate)
    session = take_one_and_miss_one(cast.student, cast.classmate)
    assert uncollected(GameSession.objects.all()) == {session.pk}
    collect(session.pk)
    assert uncollected(GameSession.objects.all()) == set()


def test_old_evidence_follows_a_card_to_its_new_term(cast):
    collect(take_one_and_miss_one(cast.student, cast.classmate).pk)
    CardTerm.objects.filter(game="protector", card="phishing").update(
        term=Term.objects.get(slug="malware")
    )
    collect(take_one_and_miss_one(cast.student, cast.classmate).pk)
    assert set(PairStat.objects.values_list("attack__slug", "chances")) == {
        ("malware", 2),
        ("ip-spoofing", 2),
    }


def test_deleting_a_game_takes_its_evidence_out_of_the_reports(cast):
    first, second = (take_one_and_miss_one(cast.student, cast.classmate) for _ in range(2))
    collect(first.pk)
    collect(second.pk)
    first.delete()
    assert set(PairStat.objects.values_list("chances", flat=True)) == {1}
