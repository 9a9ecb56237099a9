from uuid import UUID

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classroom.access import signed_in
from classroom.forms import submitted
from classroom.spreadsheets import download
from privacy.access import get_record_holder
from privacy.forms import ErasureForm
from privacy.record import export, wording
from privacy.record.erasure import erase
from privacy.record.inventory import INVENTORY


def record(request: HttpRequest, student_id: UUID) -> HttpResponse:
    user = signed_in(request)
    student = get_record_holder(user, student_id)
    form = ErasureForm(submitted(request), student=student)
    if form.is_valid():
        erase(student, by=user)
        messages.success(request, _("The student and their whole record are erased."))
        return redirect("privacy:school", student.school_id)
    counts = [
        (category, [(each.title, each.rows_of(student).count()) for each in category.sections])
        for category in INVENTORY
    ]
    context = {"school": student.school, "student": student, "form": form, "counts": counts}
    return render(request, "privacy/record.html", context)


@require_safe
def as_document(request: HttpRequest, student_id: UUID) -> HttpResponse:
    student = get_record_holder(signed_in(request), student_id)
    parts = [
        (category, [wording.table_of(each, student) for each in category.sections])
        for category in INVENTORY
    ]
    page = render_to_string(
        "privacy/document.html",
        {"student": student, "grades": wording.table_of_grades(student), "parts": parts},
    )
    return download(page.encode(), f"{student} record", "html", "text/html; charset=utf-8")


@require_safe
def as_json(request: HttpRequest, student_id: UUID) -> HttpResponse:
    student = get_record_holder(signed_in(request), student_id)
    text = msgspec.json.format(msgspec.json.encode(export.as_data(student)))
    return download(text, f"{student} record", "json", "application/json")
