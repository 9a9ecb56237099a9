"""The report on one student, and the student's own collection."""

import pytest

from classroom.names import Name
from classroom.services.classes import add_students
from games.rulesets import RULESETS
from games.services.tutorials import start_tutorial
from tests.analytics.history import TRAINING, answered, days_ago, overnight


@pytest.fixture
def report(visit, cast):
    path = f"/classes/{cast.classroom.pk}/students/{cast.student.pk}/"
    return lambda: visit(cast.teacher).get(path)


@pytest.fixture
def my_pairs(visit, cast):
    return lambda: visit(cast.student).get("/my-pairs/")


def attacks(rows):
    return [row.stat.attack for row in rows]


def test_the_report_tells_each_miss(played, report):
    page = report().text
    assert page.count("Answered Phishing with Firewall, not Security training.") == 3
    assert "Held Firewall, but did not play it against IP spoofing." in page


def test_the_report_puts_what_needs_help_first_and_keeps_play_apart(played, report):
    found = report().context["report"]
    assert attacks(found.pairs) == ["phishing", "ip-spoofing", "trojan-horse"]
    spoofing = found.pairs[1].stat
    assert (spoofing.play_missed, spoofing.play_chances) == (1, 1)
    assert (spoofing.check_missed, spoofing.check_chances) == (0, 1)


def test_the_report_can_be_printed_and_sent_home(cast, played, report):
    start_tutorial(cast.student, RULESETS["guardian"])  # which is no game
    page = report().text
    assert all(text in page for text in ("data-print", "As of", "Games started: 1. Finished: 0."))
    assert cast.classroom.code not in page
    assert str(cast.classmate) not in page


def test_both_pages_say_so_when_there_is_no_evidence(report, my_pairs):
    assert "No evidence yet." in report().text
    assert "Play a game to meet your first pair" in my_pairs().text


def test_a_student_sees_only_their_own_pairs_and_no_classmate(cast, played, my_pairs):
    page = my_pairs().text
    assert "Trojan horse" in page
    assert "Wireless sniffing" not in page
    assert str(cast.classmate) not in page


def test_the_collection_holds_what_is_secured_and_offers_the_weakest_next(played, my_pairs):
    page = my_pairs()
    collection = page.context["collection"]
    assert attacks(collection.secured) == ["trojan-horse"]
    assert set(attacks(collection.to_secure)) == {"phishing", "ip-spoofing"}
    assert attacks(collection.to_practise)[0] == "phishing"
    assert all(text in page.text for text in ("1 of 10 pairs", "7 stars"))
    assert "Needs help" not in page.text


def test_a_pair_that_has_faded_stays_collected_and_asks_for_practice(cast, my_pairs):
    answered(cast.student, at=days_ago(120), phishing=[TRAINING] * 5)
    page = my_pairs()
    assert attacks(page.context["collection"].secured) == ["phishing"]
    assert "Time to polish it" in page.text


def test_a_collected_pair_is_not_taken_away_by_what_classmates_answer(cast, my_pairs):
    answered(cast.student, at=days_ago(1), phishing=["firewall"] * 2)
    answered(cast.student, phishing=[TRAINING] * 5)
    assert attacks(my_pairs().context["collection"].secured) == ["phishing"]
    for other in add_students(cast.classroom, [Name("Pupil")] * 3):
        answered(other, at=days_ago(2), phishing=[TRAINING] * 3, ip_spoofing=["encryption"] * 3)
    overnight(cast.school)
    assert attacks(my_pairs().context["collection"].secured) == ["phishing"]
