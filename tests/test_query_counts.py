import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analytics import tasks
from analytics.exports import SCHOOL_TABLES
from analytics.models import PairStat
from analytics.services.practice import assign_practice
from classroom.models import Role
from classroom.names import Name
from classroom.services.classes import add_students, create_class
from games.models import Player
from games.rulesets.protector.cards import CARDS, LAPTOP
from games.services.play import make_move
from lessons.glossary import library_glossary
from lessons.services.pairing import join
from tests.analytics.history import (
    answered,
    assign_lesson,
    refresh,
    take_lesson,
    take_one_and_miss_one,
)
from tests.cast import assign, make_adult
from tests.challenges.playground import allow_challenges, come_online
from tests.rules.protector.scenario import Seat
from tests.tables import staged_game

PAGES = {
    "administrator": [
        "/classes/",
        "/classes/{classroom}/students/",
        "/classes/{classroom}/students/enrol/",
        "/classes/{classroom}/students/{student}/",
        "/classes/{classroom}/cards/",
        "/classes/{classroom}/report/",
        "/classes/{classroom}/report/?map=terms&game=protector",
        "/classes/{classroom}/report.csv",
        "/classes/{classroom}/projector/",
        "/classes/{classroom}/misses/",
        "/assignments/{lesson}/results/",
        "/assignments/{lesson}/results.csv",
        "/classes/{classroom}/assignments/",
        "/assignments/{assignment}/",
        "/schools/{school}/",
        *(f"/schools/{{school}}/?by={by}" for by in ("school", "grade", "teacher")),
        *(f"/schools/{{school}}/{table}.csv" for table in SCHOOL_TABLES),
        "/schools/{school}/staff/",
        "/api/v1/classes/",
        "/api/v1/students/",
        "/api/v1/assignments/",
        "/api/v1/assignments/{assignment}/progress/",
        "/api/v1/assignments/{lesson}/results/",
        "/api/v1/classes/{classroom}/report/",
        "/api/v1/schools/{school}/report/",
    ],
    "student": [
        "/today/",
        "/my-pairs/",
        "/games/",
        "/games/protector/challenge/",
        "/api/v1/challenges/classmates/",
        *(f"/api/v1/students/{{student}}/{part}/" for part in ("pairs", "terms", "misses")),
    ],
}


def count_queries(action, *args):
    with CaptureQueriesContext(connection) as queries:
        action(*args)
    return len(queries)


def fetch(client, path):
    assert client.get(path).status_code == 200


def test_a_page_costs_the_same_for_3_students_as_for_30(cast, visit):
    allow_challenges(cast.classroom)
    assignment = assign(cast.classroom, opponents="bot")
    lesson = assign_lesson(cast.classroom, hints=True)
    take_lesson(lesson, cast.student, before=2, after=4)
    ids = {
        "classroom": cast.classroom.pk,
        "school": cast.school.pk,
        "student": cast.student.pk,
        "assignment": assignment.pk,
        "lesson": lesson.pk,
    }
    clients = {role: visit(getattr(cast, role)) for role in PAGES}

    def grow_to(size, attacks):
        add_students(cast.classroom, [Name("Pupil")] * (size - 2))
        teacher = make_adult(f"teacher-{size}", Role.TEACHER, cast.school)
        create_class(cast.school, teacher, f"Class of {size}", [Name("Other")] * size, size // 3)
        join(assign(cast.classroom), cast.student, wait=False)
        students = list(cast.classroom.students.all())
        for student in students:
            answers = {attack: ["encryption"] * 2 for attack in attacks}
            answered(student, join(assignment, student, wait=False), **answers)
        take_lesson(lesson, cast.classmate if size == 3 else students[-1], before=1, after=5)
        pair = library_glossary().pair(
            "protector", attacks[-1], CARDS[attacks[-1]].countered_by[0].slug
        )
        assign_practice(cast.classroom, pair, students)
        refresh(cast.school)
        cache.clear()  # so that each view is new to the audit log
        come_online(*students)
        return {
            path: count_queries(fetch, clients[role], path.format(**ids))
            for role, paths in PAGES.items()
            for path in paths
        }

    assert grow_to(3, ["phishing"]) == grow_to(30, ["phishing", "trojan-horse", "ip-spoofing"])


def test_updating_one_student_costs_the_same_however_large_the_school(cast):
    def update(student):
        session = take_one_and_miss_one(student, cast.teacher, collect=False)
        answered(student, session, collect=False, phishing=["firewall"])
        return (
            count_queries(tasks.collect_play, str(session.pk)),
            count_queries(tasks.collect_answers, str(student.pk)),
        )

    in_a_small_school = update(cast.student)
    for student in add_students(cast.classroom, [Name("Pupil")] * 28):
        answered(student, phishing=["firewall"])
    others = PairStat.objects.exclude(student=cast.classmate).order_by("pk")
    untouched = list(others.values())
    assert update(cast.classmate) == in_a_small_school
    assert list(others.values()) == untouched


@pytest.mark.django_db
def test_a_move_is_two_reads_and_two_writes(cast):
    player = staged_game(cast.student, cast.classmate, ana=Seat(hand=[LAPTOP])).players.first()
    Player.objects.update(has_played=True)  # a first move also notes that
    with CaptureQueriesContext(connection) as queries:
        make_move(player, 1, "play:1")
    statements = [query["sql"].removeprefix("1 times: ") for query in queries]
    verbs = [each.split()[0] for each in statements if "SAVEPOINT" not in each]
    assert verbs == ["SELECT", "SELECT", "UPDATE", "INSERT"]
