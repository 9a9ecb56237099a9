"""A school of any size, with a year of made-up evidence, for timing reports.

Games are stored without their moves. Everything derived is left for the product's own tasks.
"""

from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from analytics.models import Observation, Standing
from classroom.models import Classroom, Role, School, User
from games.models import GameSession, Player
from lessons.glossary import library_glossary
from lessons.models import AssignedGame, Assignment, Lesson, Quiz
from lessons.questions.plans import pair_topics
from lessons.questions.types import Kind, Topic

CLASS_SIZE = 25
CLASSES_A_TEACHER = 4
LESSONS_A_CLASS = 10
OBSERVATIONS_A_LESSON = 20
WEEKS = 36
GAMES = ("protector", "defender")


def build(students: int, rng: Random) -> School:
    school = School.objects.create(name="Big School", time_zone="America/Chicago")
    User.objects.create(username="admin", school=school, role=Role.ADMINISTRATOR)
    lessons = list(Lesson.objects.filter(game__in=GAMES))
    topics = {
        game: list(pair_topics(game, library_glossary().counters(game, {})).values())
        for game in GAMES
    }
    for number in range(students // CLASS_SIZE):
        with transaction.atomic():
            classroom = _make_class(school, number)
            for week in rng.sample(range(WEEKS), LESSONS_A_CLASS):
                lesson = rng.choice(lessons)
                at = timezone.now() - timedelta(weeks=week, hours=1)
                _teach(classroom, lesson, topics[lesson.game], at, rng)
    return school


def _make_class(school: School, number: int) -> Classroom:
    teacher, _created = User.objects.get_or_create(
        username=f"teacher{number // CLASSES_A_TEACHER}", school=school, role=Role.TEACHER
    )
    classroom = school.classes.create(name=f"Class {number}", grade=3 + number % 10)
    classroom.teachers.add(teacher)
    students = User.objects.bulk_create(
        User(username=f"student{number}-{each}", school=school, role=Role.STUDENT)
        for each in range(CLASS_SIZE)
    )
    classroom.students.add(*students)
    Standing.objects.bulk_create(Standing(student=each) for each in students)
    return classroom


def _teach(
    classroom: Classroom, lesson: Lesson, topics: list[Topic], at: datetime, rng: Random
) -> None:
    assignment = Assignment.objects.create(
        classroom=classroom,
        title=lesson.title,
        lesson=lesson,
        created_at=at,
        due_at=at,
        **lesson.setup,
    )
    tables = {
        student: GameSession(game=lesson.game, state={}, status="finished", updated_at=at)
        for student in classroom.students.all()
    }
    GameSession.objects.bulk_create(tables.values())
    Player.objects.bulk_create(Player(session=s, seat=0, user=user) for user, s in tables.items())
    AssignedGame.objects.bulk_create(
        AssignedGame(session=session, assignment=assignment) for session in tables.values()
    )
    plan = [(topic, Kind.ATTACK_TO_DEFENSE) for topic in topics[: lesson.questions]]
    Quiz.objects.bulk_create(
        Quiz(
            student=student,
            purpose=purpose,
            lesson=lesson,
            assignment=assignment,
            plan=plan,
            right=rng.randrange(len(plan)),
            finished_at=at,
        )
        for student in tables
        for purpose in (Quiz.Purpose.BEFORE, Quiz.Purpose.AFTER)
    )
    Observation.objects.bulk_create(
        observe(student, session, place, topics, rng)
        for student, session in tables.items()
        for place in range(OBSERVATIONS_A_LESSON)
    )


def observe(
    student: User, session: GameSession, place: int, topics: list[Topic], rng: Random
) -> Observation:
    topic, other = rng.sample(topics, 2)
    knows = Random(f"{student.username} {topic.attack_card}").random() < 0.75  # noqa: S311
    correct, is_question = rng.random() < (0.9 if knows else 0.3), place % 3 > 0
    is_mix_up = is_question and not correct
    return Observation(
        **topic._asdict(),
        student=student,
        session=session,
        revision=place,
        origin=str(place),
        kind=Kind.ATTACK_TO_DEFENSE if is_question else "",
        correct=correct,
        mixed_up_with=f"{topic.game}/{other.defense_card}" if is_mix_up else "",
        luck=0.25 if is_question else 0.7,
        occurred_at=session.updated_at + timedelta(minutes=place),
    )
