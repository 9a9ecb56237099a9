import sys
from http import HTTPStatus
from uuid import UUID

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views import defaults
from django.views.decorators.http import require_safe

from classroom.access import get_class, signed_in
from classroom.models import Role


@login_not_required
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("classroom:student-sign-in")
    user = request.user
    match user.role:
        case Role.STUDENT:
            return redirect(settings.STUDENT_HOME)
        case Role.TEACHER:
            return redirect("classroom:classes")
        case Role.ADMINISTRATOR:
            return redirect("analytics:dashboard", user.school_id)
    return redirect("admin:index")


@require_safe
def class_home(request: HttpRequest, class_id: UUID) -> HttpResponse:
    """Open a class at the teacher's next step."""
    classroom = get_class(signed_in(request), class_id)
    if classroom.is_archived:
        return redirect("analytics:class-report", class_id)
    if not classroom.students.exists():
        return redirect("classroom:roster", class_id)
    if not classroom.assignments.exists():
        return redirect("lessons:assignments", class_id)
    return redirect("analytics:class-report", class_id)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": _("Not found.")}, status=HTTPStatus.NOT_FOUND)
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    """While the database is away or its disk is full, the answer is to try again."""
    if not isinstance(sys.exception(), OperationalError | InterfaceError):
        return defaults.server_error(request)
    if request.path.startswith("/api/"):
        detail = _("Counterplay cannot save just now. Try again in a moment.")
        response: HttpResponse = JsonResponse({"detail": detail})
    else:
        response = defaults.server_error(request)
    response.status_code, response["Retry-After"] = HTTPStatus.SERVICE_UNAVAILABLE, "2"
    return response
