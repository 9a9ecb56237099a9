from datetime import timedelta
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from classroom.access import signed_in, signed_in_student
from games.access import UNFINISHED_SHOWN, unfinished_games
from games.rulesets import RULESETS
from lessons.access import assignments_set_for, get_own_assignment
from lessons.progress import progress_of
from lessons.seating import students_wanted
from lessons.services import pairing

STILL_SHOWN_FOR = timedelta(days=14)


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    student = signed_in_student(request)
    recent = assignments_set_for(student).filter(due_at__gt=timezone.now() - STILL_SHOWN_FOR)
    work = progress_of(recent.order_by("due_at"), [student])
    work.sort(key=lambda each: each.assignment.is_past_due)
    context = {
        "to_do": [each for each in work if each.needs_attention],
        "done": [each for each in work if not each.needs_attention],
        "unfinished": unfinished_games(student).filter(assigned=None)[:UNFINISHED_SHOWN],
        "rulesets": RULESETS.values(),
    }
    return render(request, "lessons/today.html", context)


def play(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    """POST joins; GET shows the waiting room, which POSTs again until there is a game."""
    student = signed_in(request)
    assignment = get_own_assignment(student, assignment_id)
    if request.method != "POST":
        return render(request, "lessons/waiting.html", {"assignment": assignment})

    session = pairing.join(assignment, student, wait="now" not in request.POST)
    if "HX-Request" in request.headers:
        if session:
            return HttpResponseClientRedirect(session.get_absolute_url())
        counts = {"here": pairing.count_waiting(assignment), "seats": students_wanted(assignment)}
        return HttpResponse(_("%(here)d of %(seats)d players are here.") % counts)
    return redirect(session or request.path)


@require_POST
def leave_partner(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    student = signed_in(request)
    return redirect(pairing.leave_partner(get_own_assignment(student, assignment_id), student))


@require_POST
def stop_waiting(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    student = signed_in(request)
    pairing.stop_waiting(get_own_assignment(student, assignment_id), student)
    return HttpResponse(status=204)
