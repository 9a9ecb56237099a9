from http import HTTPStatus
from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from analytics.backlog import up_to_date_as_of
from classroom.access import get_school, signed_in
from classroom.models import Role
from operations.backups.routine import has_nightly_backups
from operations.health import read_health, read_pulses
from operations.models import Pulse

REPORTS_LATE_SECONDS = 300


@login_not_required
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """Whether games can be played here, which needs only the database."""
    if read_pulses() is None:
        return JsonResponse({"status": "database unavailable"}, status=503)
    return JsonResponse({"status": "ok"})


@login_not_required
@require_safe
def readiness(request: HttpRequest) -> HttpResponse:
    parts = read_health().parts
    if all(parts.values()):
        return JsonResponse({"status": "ok", "parts": parts})
    return JsonResponse(
        {"status": "degraded", "parts": parts}, status=HTTPStatus.SERVICE_UNAVAILABLE
    )


@require_safe
def status(request: HttpRequest, school_id: UUID) -> HttpResponse:
    school, found = get_school(signed_in(request), school_id), read_health()
    as_of = up_to_date_as_of(school.members.filter(role=Role.STUDENT))
    behind = round((timezone.now() - as_of).total_seconds())
    context = {
        "school": school,
        "health": found,
        "parts": found.parts,
        "as_of": as_of,
        "seconds_behind": behind,
        "are_reports_current": behind < REPORTS_LATE_SECONDS,
        "is_backup_fresh": found.is_fresh(Pulse.Part.BACKUP),
        "has_nightly_backups": has_nightly_backups(),
    }
    return render(request, "operations/status.html", context)
