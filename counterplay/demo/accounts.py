"""The demo's people. The students are named for their animal pictures: none is a real child."""

from datetime import timedelta

from django.utils import timezone

from classroom.avatars import AVATARS
from classroom.models import Classroom, Role, School, User
from classroom.student_passwords import set_password

PASSWORD = "counterplay"  # noqa: S105 (it is printed for anyone to use)
JOINED_AGO = timedelta(days=30)  # before any of their work was due
CLASSES = {"DEMO4A": (4, 14), "DEMO4B": (4, 8), "DEMO5A": (5, 6)}  # grade and size


def create_school() -> School:
    school = School.objects.create(name="Demo School", time_zone="America/Chicago", is_demo=True)
    _adult(school, "admin", Role.ADMINISTRATOR)
    teacher = _adult(school, "teacher", Role.TEACHER)
    animals = enumerate(AVATARS, start=1)
    for code, (grade, size) in CLASSES.items():
        classroom = Classroom.objects.create(
            school=school, name=f"Demo {code[-2:]}", grade=grade, code=code, allows_challenges=True
        )
        classroom.teachers.add(teacher)
        classroom.students.add(*(_student(school, *next(animals)) for _ in range(size)))
        classroom.enrolments.update(since=timezone.now() - JOINED_AGO)
    return school


def sign_in_lines(address: str) -> list[str]:
    lines = [
        f"This is a demo school with simulated students. Every password is: {PASSWORD}",
        f"  Staff, at {address}/sign-in/staff/",
        "    username admin or teacher",
        f"  Students, at {address}/sign-in/",
    ]
    first = 1
    for code, (_grade, size) in CLASSES.items():
        lines.append(
            f"    class code {code}, name student{first:02} to student{first + size - 1:02}"
        )
        first += size
    return [*lines, ""]


def _adult(school: School, username: str, role: Role) -> User:
    return User.objects.create_user(
        username,
        password=PASSWORD,
        school=school,
        role=role,
        first_name="Demo",
        last_name=role.label,
    )


def _student(school: School, number: int, animal: str) -> User:
    student = User(
        school=school,
        role=Role.STUDENT,
        username=f"student{number:02}",
        external_id=f"demo-{number:02}",
        first_name=animal.title(),
        last_name="Demo",
        avatar=animal,
    )
    set_password(student, PASSWORD)
    student.save()
    return student
