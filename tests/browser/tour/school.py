"""The demo school, and enough besides that every page has something to show."""

from contextlib import suppress
from time import time

import msgspec
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import ValidationError
from django.test import Client

from analytics import tasks
from classroom.models import Classroom, Role, School, SecondFactor, User
from classroom.names import Name
from classroom.services.archive import archive
from classroom.services.classes import add_students, create_class
from classroom.services.pretend import create_pretend_class
from classroom.services.sign_in import admit_to, open_sign_in
from classroom.services.staff import password_link
from classroom.student_secrets import card_path
from classroom.throttle import attempt
from counterplay.demo.loader import load_demo
from games.models import GameSession
from games.rulesets import RULESETS
from lessons.models import Assignment, Lesson
from lessons.services.quizzes import open_assigned_quiz
from liveboard import attendance
from liveboard.commands import COMMANDS
from sso.identity import Identity
from sso.models import Provider
from sso.views.signing_in import UNMATCHED
from tests.cast import Cast, assign, make_adult
from tests.lessons.school_day import assign_lesson, take_check
from tests.rosters import steps
from tests.rosters.files import CLEVER

LONG_NAME = Name("Maximiliana-Josephine", "Wolfeschlegelsteinhausen")


def demo_cast():
    """The outsider is new to the school, and too young to read."""
    load_demo(lambda *progress: None)
    for session in GameSession.objects.all():
        tasks.collect_play(str(session.pk))
    for student in User.objects.filter(role=Role.STUDENT):
        tasks.collect_answers(str(student.pk))
    school, classroom = School.objects.get(), Classroom.objects.get(code="DEMO4A")
    tasks.refresh_school(str(school.pk))
    student, classmate = classroom.students.all()[:2]
    add_students(classroom, [LONG_NAME])
    teacher = classroom.teachers.get()
    youngest = create_class(school, teacher, "Acorns", [Name("Mia"), Name("Mia"), Name("Leo")])
    Classroom.objects.filter(pk=youngest.pk).update(grade=0)
    return Cast(
        school=school,
        classroom=classroom,
        other_class=youngest,
        administrator=school.members.get(role=Role.ADMINISTRATOR),
        other_administrator=None,
        teacher=teacher,
        other_teacher=make_adult("other-teacher", Role.TEACHER, school),
        student=student,
        classmate=classmate,
        outsider=youngest.students.first(),
    )


def situations(cast):
    """Each replaces some of a path's arguments, to catch its page in another state."""
    *_, uidb64, token = password_link(cast.other_teacher).strip("/").split("/")
    usual = {
        "class_id": cast.classroom.pk,
        "student_id": cast.student.pk,
        "assignment_id": cast.classroom.assignments.get(title="Challenge a classmate").pk,
    }
    return [
        usual,
        *schoolwork(cast),
        *lessons_under_way(cast),
        *other_classes(cast),
        *ways_in(cast),
        *roster_imports(cast),
        *({"game": game} for game in RULESETS),
        {"uidb64": uidb64, "token": token},
    ]


def schoolwork(cast):
    spoken = Lesson.objects.filter(game="guardian").first()
    warmed_up, to_start = (assign_lesson(cast.classroom, spoken) for _ in range(2))
    assignments = cast.classroom.assignments.order_by("due_at")
    return [
        {"assignment_id": assignments.exclude(lesson=None).first().pk},
        {"assignment_id": warmed_up.pk, "quiz_id": take_check(warmed_up, cast.student).pk},
        {"quiz_id": open_assigned_quiz(to_start, cast.student).pk, "lesson_id": spoken.pk},
    ]


def lessons_under_way(cast):
    """One being seated, whose pretend class is always here, and one whose players have left."""
    seating = assign(create_pretend_class(cast.teacher), game="realm")
    playing = assign(Classroom.objects.get(code="DEMO4B"))
    for student in playing.students:
        attendance.note(student.pk)
    for assignment in (seating, playing):
        COMMANDS["start-lesson"](assignment)
        COMMANDS["make-tables"](assignment)
    COMMANDS["start-tables"](playing)
    return [
        {"assignment_id": each.pk, "student_id": each.students[0].pk} for each in (seating, playing)
    ]


def other_classes(cast):
    empty = create_class(cast.school, cast.teacher, "Next year", [])
    archive([archived := Classroom.objects.get(code="DEMO5A")])
    return [{"class_id": empty.pk}, {"class_id": archived.pk}]


def ways_in(cast):
    classroom = cast.other_class
    open_sign_in(classroom)
    tapping, admitted, locked = classroom.students.all()
    admit_to(classroom, admitted)
    with suppress(ValidationError):
        while not attempt(locked, fits=lambda user: False):
            pass
    return [
        {"link_key": classroom.link_key, "class_id": classroom.pk, "student_id": each.pk}
        for each in (tapping, admitted, locked)
    ]


def roster_imports(cast):
    """A class apiece, since a new import replaces an unfinished one."""
    done, shown, asking, refused = (
        create_class(cast.school, cast.teacher, f"Club {letter}", [Name("Ana", letter)])
        for letter in "ABCD"
    )
    jobs = [
        steps.run(cast.teacher, done, "Ben Test"),
        steps.stage(cast.teacher, shown, "Cy Test\nCy Test\nAna B"),
        steps.stage(cast.teacher, asking, "Colour,Shape\nRed,Round"),
        steps.stage(cast.teacher, refused, b"\0\1\2"),
        steps.stage(cast.administrator, cast.school, CLEVER),
    ]
    return [{"import_id": job.pk} for job in jobs]


def halfway_in(cast):
    """The cookies of one who owes a code, and of one whom single sign-on could not match."""
    SecondFactor.objects.create(user=cast.other_teacher, encrypted_secret="unknown")
    (owing := Client()).force_login(cast.other_teacher)
    identity = Identity(Provider.objects.get().pk, "1", "otter@demo.example", False, "", "")
    unmatched = SessionStore()
    unmatched[UNMATCHED] = [time() + 3600, msgspec.to_builtins(identity)]
    unmatched.create()
    return {
        "owing": {"cookie": owing.session.session_key},
        "unmatched": {"cookie": unmatched.session_key},
    }


def byways(cast):
    """Pages that no route gives by itself, each with who visits it."""
    seating = Assignment.objects.get(classroom__is_pretend=True)
    admin = ["", "classroom/", "password_change/", "classroom/user/", "classroom/school/add/"]
    admin += [f"classroom/user/{cast.teacher.pk}/{page}/" for page in ("change", "history")]
    admin += ["lessons/assignment/", f"lessons/assignment/{seating.pk}/change/"]
    admin += [f"classroom/classroom/{cast.other_class.pk}/{page}/" for page in ("change", "delete")]
    return [
        ("anonymous", card_path(cast.outsider)),
        ("anonymous", "/card/#lost"),
        ("anonymous", "/admin/login/"),
        ("owing", "/sign-in/second-step/"),
        ("unmatched", "/sso/connect/"),
        ("unmatched", "/sso/connect/?staff"),
        ("administrator", f"/schools/{cast.school.pk}/privacy/?q=demo"),
        ("student", "/glossary/?q=zzz"),
        ("teacher", f"/classes/{cast.classroom.pk}/report/?map=terms"),
        ("teacher", f"/assignments/{seating.pk}/live/plan/?pick={seating.students[0].pk}"),
        *(("operator", f"/admin/{page}") for page in admin),
    ]
