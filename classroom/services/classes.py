from collections import Counter
from collections.abc import Collection, Container, Sequence
from itertools import count

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.text import slugify
from django.utils.translation import gettext as _

from classroom.avatars import least_used_avatar
from classroom.models import Classroom, Role, School, User
from classroom.models.classes import new_class_code
from classroom.names import Name, fold
from classroom.services.archive import require_current
from classroom.services.sign_in import sign_out_students
from classroom.student_ids import made_up_id
from classroom.student_passwords import generate_password, set_password


@transaction.atomic
def create_class(
    school: School,
    teacher: User,
    name: str,
    students: Sequence[Name] = (),
    grade: int | None = None,
    *,
    allows_challenges: bool = False,
) -> Classroom:
    classroom = Classroom(
        school=school, name=name, grade=grade, allows_challenges=allows_challenges
    )
    while Classroom.objects.filter(code=classroom.code).exists():
        classroom.code = new_class_code()
    classroom.save()
    classroom.teachers.add(teacher)
    add_students(classroom, students)
    return classroom


@transaction.atomic
def add_students(classroom: Classroom, names: Sequence[Name]) -> list[User]:
    """Create accounts for the names that the class lacks, so a list can be pasted again.

    A name given twice is two children.
    """
    School.objects.select_for_update().get(pk=classroom.school_id)  # usernames are per school
    enrolled = list(classroom.students.all())
    unmatched = Counter(fold(str(student)) for student in enrolled)
    avatars = Counter(student.avatar for student in enrolled)
    usernames = usernames_in(classroom.school)

    students = []
    for name in names:
        key = fold(str(name))
        if unmatched[key]:
            unmatched[key] -= 1
            continue
        student = new_student(classroom.school, name, least_used_avatar(avatars), usernames)
        avatars[student.avatar] += 1
        students.append(student)

    User.objects.bulk_create(students)
    enrol(classroom, students)
    return students


def new_student(school: School, name: Name, avatar: str, usernames: set[str]) -> User:
    """Not yet saved. The username that it takes is added to `usernames`."""
    student = User(
        role=Role.STUDENT,
        school=school,
        first_name=name.first,
        last_name=name.last,
        username=free_username(name, usernames),
        external_id=made_up_id(),
        avatar=avatar,
    )
    set_password(student, generate_password())
    usernames.add(student.username)
    return student


def enrol(classroom: Classroom, students: Collection[User]) -> None:
    """They stay in their other classes."""
    require_current(classroom)
    if any(student.is_pretend != classroom.is_pretend for student in students):
        raise ValidationError(_("Pretend and real students cannot share a class."))
    classroom.students.add(*students)


@transaction.atomic
def move(students: Collection[User], source: Classroom, target: Classroom) -> None:
    """Passwords and results belong to the account, so they follow.

    An archived class keeps its list, or its reports would empty.
    """
    if target == source or target.school_id != source.school_id:
        raise ValidationError(_("Choose another class in the same school."))
    if not target.teachers.filter(is_active=True).exists():
        raise ValidationError(_("That class has no teacher to look after them."))
    enrol(target, students)
    if not source.is_archived:
        source.students.remove(*students)


@transaction.atomic
def unenrol(classroom: Classroom, student: User) -> None:
    """The account and its record stay with the school. With no class left, it is signed out."""
    classroom.students.remove(student)
    if not student.classes.current().exists():
        sign_out_students([student.pk])


def add_teacher(classroom: Classroom, teacher: User) -> None:
    classroom.teachers.add(teacher)


@transaction.atomic
def remove_teacher(classroom: Classroom, teacher: User) -> None:
    Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk)  # two may leave at once
    if not classroom.teachers.filter(is_active=True).exclude(pk=teacher.pk).exists():
        raise ValidationError(_("A class needs a teacher. Add another one first."))
    classroom.teachers.remove(teacher)


def usernames_in(school: School) -> set[str]:
    return {username.lower() for username in school.members.values_list("username", flat=True)}


def free_username(name: Name, taken: Container[str]) -> str:
    """`taken` holds the school's usernames, in lower case."""
    base = slugify(str(name)).replace("-", ".") or "student"
    numbered = (base if number == 1 else f"{base}{number}" for number in count(1))
    return next(username for username in numbered if username not in taken)
