"""Notes exports, and administrators' views of named students, whichever route they come by."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.core.cache import cache
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from classroom import audit
from classroom.audit import Action
from classroom.middleware import Handler
from classroom.models import Classroom, Role, User
from classroom.models.classes import ClassroomQuerySet
from classroom.models.credentials import digest

LISTS_OF_STUDENTS = {"api:student-list", "privacy:purge"}
NOTED_FOR_SECONDS = 3600
"""Pages poll, so the same view is noted only this often."""


def audit_trail(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        user = request.user  # by now, a token's owner too
        if isinstance(user, User) and not user.is_student and response.status_code == 200:
            if response.get("Content-Disposition", "").startswith("attachment"):
                _note(user, Action.EXPORT, request)
            elif request.method == "GET" and user.role != Role.TEACHER and _is_new(user, request):
                _note(user, Action.VIEW, request)
        return response

    return middleware


def _is_new(user: User, request: HttpRequest) -> bool:
    key = f"viewed:{user.pk}:{digest(request.path + request.GET.get('student', ''))}"
    return cache.add(key, True, NOTED_FOR_SECONDS)


def _note(actor: User, action: Action, request: HttpRequest) -> None:
    ids, page = _ids_in(request), _name_of_page(request)
    students, classes = list(_students(ids)), _classes(ids)
    for student in students:
        audit.note(actor, action, page, student=student)
    if not students and (classroom := classes.real().first()):
        detail = _("%(page)s, class %(name)s") % {"page": page, "name": classroom}
        audit.note(actor, action, detail, school_id=classroom.school_id)
    elif not students and (action == Action.EXPORT or _is_a_list(request)):
        audit.note(actor, action, page, school_id=ids.get("school"))


def _is_a_list(request: HttpRequest) -> bool:
    return bool(request.resolver_match and request.resolver_match.view_name in LISTS_OF_STUDENTS)


def _ids_in(request: HttpRequest) -> dict[str, Any]:
    """By kind of thing. A page calls its argument `class_id`, and `api:class-...` calls it `pk`."""
    match = request.resolver_match
    if match is None:
        return {}
    ids = {name.removesuffix("_id"): value for name, value in match.kwargs.items()}
    if "pk" in ids:
        ids[(match.url_name or "").partition("-")[0]] = ids["pk"]
    if match.view_name == "admin:classroom_user_change":
        ids["student"] = ids["object"]
    if student_id := request.GET.get("student"):
        with suppress(ValueError):
            ids["student"] = ids.get("student") or UUID(student_id)
    return {kind: value for kind, value in ids.items() if value}


def _students(ids: dict[str, Any]) -> QuerySet[User]:
    students = User.objects.filter(role=Role.STUDENT)
    if "student" in ids:
        return students.filter(pk=ids["student"])
    return students.filter(players__session=ids["session"]) if "session" in ids else students.none()


def _classes(ids: dict[str, Any]) -> ClassroomQuerySet:
    if "assignment" in ids:
        return Classroom.objects.filter(assignments=ids["assignment"])
    return Classroom.objects.filter(pk__in=[ids["class"]] if "class" in ids else [])


def _name_of_page(request: HttpRequest) -> str:
    """From the route's name, which holds nobody's."""
    match = request.resolver_match
    name = (match.url_name or "").replace("-", " ").replace("_", " ") if match else ""
    return f"{name.capitalize()} (API)" if request.path.startswith("/api/") else name.capitalize()
