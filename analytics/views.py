from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from analytics import charts
from analytics.models import Status
from analytics.reports.classes import class_report
from analytics.reports.schools import school_report
from analytics.reports.students import student_report
from analytics.services.checks import mark_hinted
from classroom import access
from games.access import get_ruleset


@require_safe
def my_pairs(request: HttpRequest) -> HttpResponse:
    student = access.signed_in_student(request)
    mark_hinted(student.checks.all())  # the page gives the answers away
    return render(request, "analytics/my_pairs.html", {"report": student_report(student)})


@require_safe
def class_page(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = access.get_class(access.signed_in(request), class_id)
    game = get_ruleset(request.GET["game"]).slug if "game" in request.GET else None
    context = {
        "classroom": classroom,
        "game": game,
        "report": class_report(classroom, game),
        "statuses": list(Status),
    }
    return render(request, "analytics/class_report.html", context)


@require_safe
def student_page(request: HttpRequest, class_id: UUID, student_id: UUID) -> HttpResponse:
    classroom, student = access.get_class_student(access.signed_in(request), class_id, student_id)
    context = {"classroom": classroom, "student": student, "report": student_report(student)}
    return render(request, "analytics/student_report.html", context)


@require_safe
def dashboard(request: HttpRequest, school_id: UUID) -> HttpResponse:
    user = access.signed_in(request)
    school = access.get_school(user, school_id)
    report = school_report(school)
    context = {
        "school": school,
        "other_schools": access.schools_administered_by(user).exclude(pk=school_id),
        "report": report,
        "classes": [(each, charts.status_segments(each.statuses)) for each in report.classes],
        "statuses": charts.STATUS_ORDER,
        "days": charts.day_columns(report.days),
        "weeks": charts.week_columns(report.weeks),
    }
    return render(request, "analytics/dashboard.html", context)
