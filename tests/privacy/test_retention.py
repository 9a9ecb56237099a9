from datetime import timedelta

import pytest
from django.utils import timezone

from analytics.models import Observation, PairStat
from classroom.models import User
from games.models import GameSession
from lessons.models import Assignment, Quiz
from privacy import retention
from privacy.models import Purge
from privacy.tasks import keep_retention_of
from tests.analytics.history import refresh, take_one_and_miss_one
from tests.cast import assign
from tests.privacy.history import live_a_little


@pytest.fixture
def after(cast, wait):
    """Lets days pass, and then does what beat would."""

    def run(days):
        wait(timedelta(days=days))
        keep_retention_of(str(cast.school.pk))

    live_a_little(cast)
    return run


def students():
    return {each.first_name for each in User.objects.filter(role="student")}


def acknowledge(cast, visit):
    visit(cast.administrator).post(f"/schools/{cast.school.pk}/privacy/purge/seen/")


def test_beat_sends_it(settings):
    assert "privacy.tasks.keep_retention" in str(settings.CELERY_BEAT_SCHEDULE)


def test_old_records_go_thirty_days_after_a_warning_is_seen_and_new_ones_stay(cast, after, visit):
    after(690)
    assert not Purge.objects.exists()
    after(20)
    assert "due to be erased" in visit(cast.administrator).get(f"/schools/{cast.school.pk}/").text
    assert (
        "Quillfeather"
        in visit(cast.administrator).get(f"/schools/{cast.school.pk}/privacy/purge/").text
    )
    after(100)
    acknowledge(cast, visit)
    visit(cast.classmate)
    recent, work = take_one_and_miss_one(cast.classmate, cast.teacher), assign(cast.classroom)
    after(29)
    assert students() == {"Zoë", "Ben", "Cy"}

    after(1)
    assert students() == {"Ben"}
    assert (list(GameSession.objects.all()), list(Assignment.objects.all())) == ([recent], [work])
    assert (Quiz.objects.count(), Purge.objects.count()) == (0, 0)
    refresh(cast.school)
    assert sum(each.chances for each in PairStat.objects.all()) == Observation.objects.count() == 2
    assert cast.school.audit_entries.earliest("at").at > timezone.now() - 2 * retention.YEAR


def test_an_email_is_a_warning_too_and_is_sent_once(cast, after, settings, mailoutbox):
    settings.EMAIL_URL = "smtp://127.0.0.1"
    User.objects.filter(role="administrator").update(email="head@hill.example")
    after(740)
    after(29)
    (email,) = mailoutbox
    assert "away since then: 3" in email.body
    assert "Zoë" not in email.body
    after(1)
    assert students() == set()


def test_a_longer_period_calls_it_off(cast, after, visit):
    after(740)
    acknowledge(cast, visit)
    path = f"/schools/{cast.school.pk}/privacy/"
    visit(cast.administrator).post(path, {"retention_years": 5}, format="multipart")
    after(31)
    assert (len(students()), Purge.objects.count()) == (3, 0)
    assert "Hill School keeps work for 5 years" in visit(cast.teacher).get(f"{path}letter/").text


def test_one_schools_purge_leaves_another_alone(cast, after, wait):
    lake = cast.other_administrator.school
    wait(timedelta(days=800))
    Purge.objects.create(school=lake, years=2, cutoff=timezone.now(), warned_at=timezone.now())
    before = [model.objects.count() for model in (User, GameSession, Assignment, Observation, Quiz)]
    wait(Purge.NOTICE)
    keep_retention_of(str(lake.pk))
    assert not Purge.objects.exists()
    assert [m.objects.count() for m in (User, GameSession, Assignment, Observation, Quiz)] == before


def test_old_work_stays_for_as_long_as_its_assignment_does(cast, after):
    lesson = Assignment.objects.get()
    Assignment.objects.update(due_at=timezone.now() + timedelta(days=100))
    expired = retention.Expired(cast.school, timezone.now() + timedelta(days=50))
    assert lesson.quizzes.exists()
    assert not expired.quizzes.filter(assignment=lesson).exists()
    assert not expired.games.filter(assigned__assignment=lesson).exists()
    assert expired.games.exists()
