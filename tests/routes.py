"""The site's routes, who may use them, and a real path to each."""

import re
from importlib import import_module
from pkgutil import iter_modules

from django.urls import URLResolver, get_resolver, reverse

from analytics.exports import SCHOOL_TABLES
from analytics.services.checks import next_check
from classroom.models import Invitation, Role
from classroom.services.invitations import invite
from lessons.services.quizzes import open_assigned_quiz
from tests import roles
from tests.lessons.school_day import assign_lesson, write_lesson
from tests.tables import staged_game

APPS = [import_module(f"tests.roles.{app.name}") for app in iter_modules(roles.__path__)]
ROLE_TABLE = {name: methods for app in APPS for name, methods in app.ROUTES.items()}


def routes(patterns=None, namespace="", prefix=""):
    """Every named route outside Django's admin, with the names of its arguments."""
    found = {}
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        if not isinstance(entry, URLResolver):
            found[f"{namespace}{entry.name}"] = re.findall(r"<\w+:(\w+)>", route)
        elif entry.namespace != "admin":
            inner = f"{entry.namespace}:" if entry.namespace else namespace
            found |= routes(entry.url_patterns, inner, route)
    return found


def path_maker(cast):
    """Makes one of each thing that paths refer to, and returns what builds those paths."""
    session = staged_game(cast.student, cast.classmate)
    check = next_check(cast.student, session.players.first())
    assignment = assign_lesson(cast.classroom, write_lesson(cast.teacher))
    values = {
        "token": invite(cast.school, role=Role.TEACHER, label="Year 4"),
        "invitation_id": Invitation.objects.get().pk,
        "school_id": cast.school.pk,
        "class_id": cast.classroom.pk,
        "student_id": cast.student.pk,
        "assignment_id": assignment.pk,
        "lesson_id": assignment.lesson_id,
        "quiz_id": open_assigned_quiz(assignment, cast.student).pk,
        "session_id": session.pk,
        "check_id": check.pk,
        "game": "defender",
        "design": "firewall",
        "slug": "phishing",
        "attack": "phishing",
        "defense": "security-training",
        "table": next(iter(SCHOOL_TABLES)),
    }

    arguments = routes()

    def path(name, own_values):
        known = values | own_values
        own_id = known.get(name.removeprefix("api:").split("-")[0] + "_id")
        return reverse(name, kwargs={key: known.get(key, own_id) for key in arguments[name]})

    return path
