from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classroom.access import get_school, signed_in
from classroom.models import AuditEntry, School
from classroom.spreadsheets import csv_response
from privacy.forms import AuditFilterForm

ENTRIES_A_PAGE = 50


@require_safe
def show(request: HttpRequest, school_id: UUID) -> HttpResponse:
    school, form = get_school(signed_in(request), school_id), AuditFilterForm(request.GET)
    page = Paginator(_chosen(school, form), ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "privacy/audit_log.html", {"school": school, "form": form, "page": page})


@require_safe
def export(request: HttpRequest, school_id: UUID) -> HttpResponse:
    school = get_school(signed_in(request), school_id)
    rows = [[_("When"), _("Who"), _("What"), _("Student"), _("Detail")]]
    for entry in _chosen(school, AuditFilterForm(request.GET)).iterator():
        at = timezone.localtime(entry.at).isoformat(timespec="seconds")
        rows.append([at, entry.who, entry.get_action_display(), entry.student_name, entry.detail])
    return csv_response(f"{school} audit log", rows)


def _chosen(school: School, form: AuditFilterForm) -> QuerySet[AuditEntry]:
    entries = school.audit_entries.select_related("student")
    action = form.is_valid() and form.cleaned_data["action"]
    return entries.filter(action=action) if action else entries
