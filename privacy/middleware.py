"""Notes exports, and administrators' views of named students, whichever route they come by."""

from typing import Any
from uuid import UUID

from django.core.cache import cache
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import ResolverMatch
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom import audit
from classroom.audit import Action
from classroom.middleware import Handler
from classroom.models import Classroom, Role, User
from classroom.models.credentials import digest

NOTED_FOR_SECONDS = 3600
"""Pages poll, so the same view is noted only this often."""
LISTS_OF_STUDENTS = {"api:student-list", "privacy:purge"}
PAGE_NAMES = {
    "gradebook:csv": gettext_lazy("Grades"),
    "gradebook:xlsx": gettext_lazy("Grades"),
    "gradebook:canvas-csv": gettext_lazy("Grades for Canvas"),
    "liveboard:board": gettext_lazy("Live board"),
    "privacy:purge": gettext_lazy("Students due to be erased"),
    "privacy:record": gettext_lazy("Summary of the record"),
    "privacy:record-as-json": gettext_lazy("Whole record, as JSON"),
    "privacy:record-to-read": gettext_lazy("Whole record"),
    "privacy:school": gettext_lazy("Search for students"),
}
"""Where the route's own name would say too little."""


def audit_trail(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        user, route = request.user, request.resolver_match  # by now, a token's owner is known too
        if isinstance(user, User) and not user.is_student and route and response.status_code == 200:
            if response.get("Content-Disposition", "").startswith("attachment"):
                _note(user, Action.EXPORT, route, in_any_case=True)
            elif request.method == "GET" and user.role != Role.TEACHER and _is_new(user, request):
                is_search = route.view_name == "privacy:school" and bool(request.GET.get("q"))
                is_list = is_search or route.view_name in LISTS_OF_STUDENTS
                _note(user, Action.VIEW, route, in_any_case=is_list)
        return response

    return middleware


def _is_new(user: User, request: HttpRequest) -> bool:
    key = f"viewed:{user.pk}:{digest(request.path + request.GET.get('q', ''))}"
    return cache.add(key, True, NOTED_FOR_SECONDS)


def _note(actor: User, action: Action, route: ResolverMatch, *, in_any_case: bool) -> None:
    """Only the path says whose records they are. A query could claim anything."""
    ids, page = _ids_in(route), _name_of(route)
    if students := _students(ids):
        for student in students:
            audit.note(actor, action, page, student=student)
    elif classroom := _classroom(ids):
        if not classroom.is_pretend:
            detail = _("%(page)s, class %(name)s") % {"page": page, "name": classroom}
            audit.note(actor, action, detail, school_id=classroom.school_id)
    elif in_any_case:
        audit.note(actor, action, page, school_id=ids.get("school"))


def _ids_in(route: ResolverMatch) -> dict[str, UUID]:
    """By kind of thing. A page calls its argument `class_id`, and `api:class-...` calls it `pk`."""
    ids: dict[str, Any] = {name.removesuffix("_id"): value for name, value in route.kwargs.items()}
    if "pk" in ids:
        ids[(route.url_name or "").partition("-")[0]] = ids["pk"]
    if route.view_name == "admin:classroom_user_change":
        ids["student"] = ids["object"]
    return ids


def _students(ids: dict[str, UUID]) -> QuerySet[User]:
    students = User.objects.filter(role=Role.STUDENT)
    if "student" in ids:
        return students.filter(pk=ids["student"])
    return students.filter(players__session=ids["session"]) if "session" in ids else students.none()


def _classroom(ids: dict[str, UUID]) -> Classroom | None:
    if "assignment" in ids:
        return Classroom.objects.filter(assignments=ids["assignment"]).first()
    return Classroom.objects.filter(pk=ids["class"]).first() if "class" in ids else None


def _name_of(route: ResolverMatch) -> str:
    plain = (route.url_name or "").replace("-", " ").replace("_", " ").capitalize()
    name = str(PAGE_NAMES.get(route.view_name, plain))
    return f"{name} (API)" if route.namespace == "api" else name
