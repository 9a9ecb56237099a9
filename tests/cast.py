"""The same people in every test."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from classroom.models import Classroom, Role, School, User
from classroom.names import Name
from classroom.services.classes import create_class
from lessons.models import Assignment

PASSWORD = "a long staff password"


@dataclass
class Cast:
    school: School
    classroom: Classroom
    other_class: Classroom
    administrator: User
    other_administrator: User
    teacher: User
    other_teacher: User
    student: User
    classmate: User
    outsider: User


def make_cast():
    school = School.objects.create(name="Hill School", time_zone="America/Chicago")
    other_school = School.objects.create(name="Lake School", time_zone="Europe/Paris")
    teacher = make_adult("teacher", Role.TEACHER, school)
    other_teacher = make_adult("other-teacher", Role.TEACHER, school)
    classroom = create_class(school, teacher, "4A", [Name("Ana", "Test"), Name("Ben", "Test")])
    other_class = create_class(school, other_teacher, "4B", [Name("Cy", "Test")])
    student, classmate = classroom.students.all()
    return Cast(
        school=school,
        classroom=classroom,
        other_class=other_class,
        administrator=make_adult("administrator", Role.ADMINISTRATOR, school),
        other_administrator=make_adult("other-administrator", Role.ADMINISTRATOR, other_school),
        teacher=teacher,
        other_teacher=other_teacher,
        student=student,
        classmate=classmate,
        outsider=other_class.students.get(),
    )


def make_adult(username, role, school):
    return User.objects.create_user(username, password=PASSWORD, role=role, school=school)


def assign(classroom, **fields):
    due_at = timezone.now() + timedelta(days=1)
    defaults = {"title": "First game", "game": "protector", "due_at": due_at}
    return Assignment.objects.create(classroom=classroom, **defaults | fields)
