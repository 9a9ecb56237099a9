import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom.names import Name
from classroom.services.classes import add_students, create_class
from games.rulesets.protector.cards import LAPTOP
from games.services.play import make_move
from lessons.services.pairing import join
from tests.analytics.history import answered
from tests.cast import assign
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
        "/classes/{classroom}/assignments/",
        "/assignments/{assignment}/",
        "/schools/{school}/",
        "/schools/{school}/staff/",
        "/api/v1/classes/",
        "/api/v1/students/",
        "/api/v1/assignments/",
        "/api/v1/assignments/{assignment}/progress/",
        "/api/v1/classes/{classroom}/report/",
        "/api/v1/schools/{school}/report/",
    ],
    "student": ["/today/", "/my-pairs/", "/games/", "/api/v1/students/{student}/pairs/"],
}


def count_queries(client, path):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return len(queries)


def test_a_page_costs_the_same_for_3_students_as_for_30(cast, visit):
    assignment = assign(cast.classroom)
    ids = {
        "classroom": cast.classroom.pk,
        "school": cast.school.pk,
        "student": cast.student.pk,
        "assignment": assignment.pk,
    }

    def grow_to(size, attacks):
        add_students(cast.classroom, [Name("Pupil")] * (size - 2))
        create_class(cast.school, cast.teacher, f"Class of {size}", [Name("Other")] * size)
        extra = assign(cast.classroom)
        join(extra, cast.student, wait=False)
        for student in cast.classroom.students.all():
            answered(
                student,
                join(assignment, student, wait=False),
                **{attack: ["encryption"] * 2 for attack in attacks},
            )
        return {
            path: count_queries(visit(getattr(cast, role)), path.format(**ids))
            for role, paths in PAGES.items()
            for path in paths
        }

    assert grow_to(3, ["phishing"]) == grow_to(30, ["phishing", "trojan_horse", "ip_spoofing"])


@pytest.mark.django_db
def test_a_move_is_two_reads_and_two_writes(cast):
    player = staged_game(cast.student, cast.classmate, ana=Seat(hand=[LAPTOP])).players.first()
    with CaptureQueriesContext(connection) as queries:
        make_move(player, 1, "play:1")
    verbs = [query["sql"].split()[0] for query in queries if "SAVEPOINT" not in query["sql"]]
    assert verbs == ["SELECT", "SELECT", "UPDATE", "INSERT"]
