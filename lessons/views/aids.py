from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.access import signed_in
from lessons.access import get_lesson, get_managed_assignment
from lessons.briefing import briefing_of
from lessons.family_sheet import family_sheet_of
from lessons.glossary import glossary_of
from lessons.glossary_sheet import glossary_sheet_of


@require_safe
def briefing(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    found = get_managed_assignment(signed_in(request), assignment_id)
    page = Paginator(briefing_of(found), 1).get_page(request.GET.get("slide"))
    context = {"assignment": found, "page": page, "slide": next(iter(page), None)}
    return render(request, "lessons/briefing.html", context)


@require_safe
def family_sheet(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    found = get_managed_assignment(signed_in(request), assignment_id)
    context = {
        "assignment": found,
        "sheet": family_sheet_of(found),
        "students": found.students if "named" in request.GET else (),
    }
    return render(request, "lessons/family_sheet.html", context)


@require_safe
def glossary_sheet(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    user = signed_in(request)
    found = get_lesson(user, lesson_id)
    sheet = glossary_sheet_of(found, glossary_of(found.school_id or user.school_id))
    return render(request, "lessons/glossary_sheet.html", {"lesson": found, "sheet": sheet})
