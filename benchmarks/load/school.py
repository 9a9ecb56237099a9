"""Run inside the server's own database: classes in live lessons, and everybody signed in."""

from datetime import timedelta
from itertools import cycle
from random import Random
from typing import Any

from django.core.management import call_command
from django.db import transaction
from django.db.models import Avg
from django.db.models.functions import Length
from django.test import Client
from django.utils import timezone

from analytics.backlog import up_to_date_as_of
from analytics.models import Observation, Standing
from analytics.services.rebuilding import rebuild
from analytics.tasks import collected_afterwards
from benchmarks.big_school import observe
from classroom.models import Classroom, Role, School, User
from games.bots import BOTS
from games.models import MoveRecord
from games.rulesets import RULESETS
from games.services.ledger import changing
from lessons.glossary import library_glossary
from lessons.models import Assignment, Room
from lessons.questions.plans import pair_topics
from lessons.services.tables import start_table

CLASS_SIZE = 28
MOST_MOVES_MADE = 30
EARLIER_OBSERVATIONS = 60


def main(students: int, games_each: int) -> dict[str, Any]:
    """The classes take the five games in turn. Each pair has `games_each` games to play."""
    call_command("migrate", verbosity=0)
    school = School.objects.create(name="Busy School", time_zone="UTC")
    teacher = User.objects.create(username="teacher", school=school, role=Role.TEACHER)
    rng, tables = Random(1), []  # noqa: S311 (nothing secret)
    with collected_afterwards(), transaction.atomic():
        for first, game in zip(range(0, students, CLASS_SIZE), cycle(RULESETS)):
            numbers = range(first, min(first + CLASS_SIZE, students))
            assignment = _start_lesson(_make_class(teacher, numbers), game)
            pupils = list(assignment.students)
            for pair in zip(pupils[::2], pupils[1::2], strict=False):
                games = [_deal(assignment, pair, rng) for _ in range(games_each)]
                tables.append({"cookies": [_sign_in(each) for each in pair], "games": games})
    rebuild(school)
    boards = [f"/assignments/{each.pk}/live/" for each in Assignment.objects.order_by("created_at")]
    return {"tables": tables, "teacher": _sign_in(teacher), "boards": boards}


def _make_class(teacher: User, numbers: range) -> Classroom:
    classroom = teacher.school.classes.create(name=f"Class {numbers[0]}", grade=6)
    classroom.teachers.add(teacher)
    pupil = {"school": teacher.school, "role": Role.STUDENT, "last_name": "Demo"}
    students = User.objects.bulk_create(
        User(username=f"pupil{each}", first_name=f"Pupil{each}", **pupil) for each in numbers
    )
    classroom.students.add(*students)
    Standing.objects.bulk_create(Standing(student=each) for each in students)
    return classroom


def _start_lesson(classroom: Classroom, game: str) -> Assignment:
    due_at, options = timezone.now() + timedelta(days=1), RULESETS[game].presets[0].options
    assignment = classroom.assignments.create(title=game, game=game, options=options, due_at=due_at)
    Room.objects.create(classroom=classroom, assignment=assignment, holds_tables=False)
    return assignment


def _deal(assignment: Assignment, pair: tuple[User, User], rng: Random) -> str:
    """A little way in, so that the tables are not all at their opening."""
    session = start_table(assignment, pair, seed=rng.getrandbits(64))
    with changing(session.pk) as game:
        for _ in range(rng.randrange(MOST_MOVES_MADE)):
            if owed := [each for each in game.match.state.prompts if not each.optional]:
                game.play_as(BOTS["hasty"], owed[0])
    if not pair[0].observations.exists():
        topics = list(
            pair_topics("protector", library_glossary().counters("protector", {})).values()
        )
        session.updated_at -= timedelta(days=7)
        Observation.objects.bulk_create(
            observe(pair[place % 2], session, place, topics, rng)
            for place in range(2 * EARLIER_OBSERVATIONS)
        )
    return str(session.pk)


def _sign_in(user: User) -> str:
    client = Client()
    client.force_login(user)
    return client.cookies["sessionid"].value


def bytes_a_move() -> int:
    """Of its events, chances and snapshot, without indexes."""
    size = Length("events") + Length("chances") + Length("snapshot")
    return round(MoveRecord.objects.aggregate(mean=Avg(size))["mean"])


def seconds_behind() -> int:
    as_of = up_to_date_as_of(User.objects.filter(role=Role.STUDENT))
    return round((timezone.now() - as_of).total_seconds())
