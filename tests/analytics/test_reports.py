from datetime import timedelta

import pytest
from django.utils import timezone

from analytics.reports.classes import class_report
from analytics.reports.schools import school_report
from games.bots import BOTS
from games.models import GameSession
from games.rulesets.protector.cards import FIREWALL, IP_SPOOFING
from tests.analytics.history import answered
from tests.cast import assign
from tests.rules.protector.scenario import Seat
from tests.tables import play, play_to_the_end, staged_game


@pytest.fixture
def session(cast):
    """Ana takes Phishing for a Firewall's job; Ben nearly does; Cy is in another class."""
    assign(cast.classroom)
    session = staged_game(
        cast.student, cast.classmate, ana=Seat(hand=[FIREWALL], attacked_by=[IP_SPOOFING])
    )
    play(session, cast.student)
    answered(
        cast.student,
        session,
        phishing=["firewall"] * 3,
        ip_spoofing=["firewall"],
        trojan_horse=["anti-malware"] * 3,
    )
    answered(
        cast.classmate,
        session,
        phishing=["firewall", "security-training"],
        wireless_sniffing=["firewall"] * 2,
        denial_of_service=["encryption"],
    )
    answered(
        cast.outsider, staged_game(cast.outsider, BOTS["hasty"]), trojan_horse=["firewall"] * 9
    )
    return session


def test_the_three_most_missed_pairs_say_who_needs_help_and_what_they_confuse(cast, session):
    found = [
        (
            missed.pair.attack.slug,
            missed.missed,
            missed.chances,
            missed.mix_up.term.slug,
            missed.mix_up.students,
            students,
        )
        for missed, students, _to_watch in class_report(cast.classroom).priorities
    ]
    assert found == [
        ("phishing", 4, 5, "firewall", 2, [cast.student]),
        ("wireless-sniffing", 2, 2, "firewall", 1, [cast.classmate]),
        ("denial-of-service", 1, 1, "encryption", 1, []),
    ]


def test_one_miss_names_a_student_to_watch_without_flagging_them(cast, session):
    watched = [priority.to_watch for priority in class_report(cast.classroom).priorities]
    assert watched == [[cast.classmate], [], [cast.classmate]]


def test_the_heat_map_has_a_cell_for_every_student_and_pair(cast, session):
    report = class_report(cast.classroom)
    ana = dict(zip((pair.attack.slug for pair in report.pairs), report.rows[0].cells, strict=True))
    assert [row.student for row in report.rows] == [cast.student, cast.classmate]
    assert (len(ana), ana["virus"], ana["trojan-horse"].status) == (10, None, "secure")
    assert (ana["ip-spoofing"].play_missed, ana["ip-spoofing"].chances) == (1, 2)


def test_a_students_page_tells_each_miss(visit, cast, session):
    page = visit(cast.teacher).get(f"/classes/{cast.classroom.pk}/students/{cast.student.pk}/").text
    assert "Answered <b>Phishing</b> with Firewall." in page
    assert "Held Firewall, but did not play it against <b>IP spoofing</b>." in page


def test_a_student_sees_only_their_own_pairs(visit, cast, session):
    page = visit(cast.student).get("/my-pairs/").text
    assert "Trojan horse" in page
    assert "Wireless sniffing" not in page


def test_a_report_says_when_the_worker_is_behind(cast, session):
    session.checks.update(awaits_collection=True)
    assert not class_report(cast.classroom).is_behind
    GameSession.objects.update(updated_at=timezone.now() - timedelta(minutes=1))
    assert class_report(cast.classroom).is_behind


def test_the_dashboard_counts_each_student_and_game_once(visit, cast, session):
    play_to_the_end(session)
    staged_game(cast.student, BOTS["hasty"])
    staged_game(cast.teacher, BOTS["hasty"])
    report = visit(cast.administrator).get(f"/api/v1/schools/{cast.school.pk}/report/").json()
    assert (
        report["students"],
        report["have_played"],
        report["games_finished"],
        report["need_help"],
    ) == (3, 3, 1, 3)
    by_class = [
        (c["name"], c["students"], c["have_played"], c["games_finished"]) for c in report["classes"]
    ]
    assert by_class == [("4A", 2, 2, 1), ("4B", 1, 1, 0)]
    assert report["classes"][0]["statuses"] == {
        "needs-help": 2,
        "learning": 0,
        "secure": 1,
        "too-little-evidence": 3,
    }


def test_the_charts_follow_the_schools_calendar(cast, session):
    late_last_night = timezone.localtime(timezone=cast.school.zone).replace(hour=23) - timedelta(1)
    GameSession.objects.filter(pk=session.pk).update(updated_at=late_last_night)
    report = school_report(cast.school)
    assert [day.students for day in report.days[-3:]] == [0, 2, 1]
    assert (report.weeks[-1].checks, report.weeks[-1].correct) == (21, 5)
