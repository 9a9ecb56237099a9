from datetime import timedelta
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from classroom.access import signed_in, signed_in_student
from games.access import UNFINISHED_SHOWN, games_met_by, unfinished_games
from games.rulesets import RULESETS
from games.signals import cards_looked_up
from lessons.access import assignments_set_for, get_own_assignment, get_own_quiz
from lessons.glossary import glossary_of
from lessons.levels import Level, level_at_table, reading_level
from lessons.models import Assignment, Quiz, Room
from lessons.progress import progress_of
from lessons.services import pairing
from lessons.services.quizzes import open_assigned_quiz
from lessons.services.tables import room_of
from lessons.words import lesson_words

STILL_SHOWN_FOR = timedelta(days=14)


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    student = signed_in_student(request)
    since = timezone.now() - STILL_SHOWN_FOR
    extended = student.extensions.filter(due_at__gt=since).values("assignment")
    rooms = Room.objects.live().filter(classroom__students=student)
    live = set(rooms.values_list("assignment", flat=True))
    is_current = Q(due_at__gt=since) | Q(pk__in=extended) | Q(pk__in=live)
    recent = assignments_set_for(student).filter(is_current)
    work = progress_of(recent, [student])
    work.sort(key=lambda each: (each.assignment.pk not in live, each.is_past_due, each.due_at))
    context = {
        "live": live,
        "to_do": [each for each in work if each.needs_attention or each.assignment.pk in live],
        "done": [w for w in work if not (w.needs_attention or w.assignment.pk in live)],
        "unfinished": unfinished_games(student).filter(assigned=None)[:UNFINISHED_SHOWN],
        "rulesets": RULESETS.values(),
        "is_spoken": reading_level(student) == Level.EARLY,
        "games_met": games_met_by(student),
    }
    return render(request, "lessons/today.html", context)


@require_safe
def study(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    """A lesson's steps. Its words are hidden until the first check is done, and during either."""
    student = signed_in(request)
    assignment = get_own_assignment(student, assignment_id)
    if (lesson := assignment.lesson) is None:
        raise Http404
    (work,) = progress_of([assignment], [student])
    if work.is_awaited and room_of(assignment):
        return redirect(work.games[0])
    context: dict[str, object] = {
        "lesson": lesson,
        "work": work,
        "step": work.step,
        "quizzes": work.quizzes,
        "is_spoken": lesson.is_spoken,
        "is_new_to_game": lesson.game not in games_met_by(student),
        "quiz_url": reverse("lessons:open-quiz", args=[assignment_id]),
        "play_url": reverse("lessons:play", args=[assignment_id]),
    }
    if work.quizzes and all(quiz.finished_at for quiz in work.quizzes.values()):
        cards_looked_up.send(Assignment, user=student)
        context["words"] = lesson_words(lesson, glossary_of(student.school_id))
    return render(request, "lessons/study.html", context)


@require_POST
def open_quiz(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    student = signed_in(request)
    try:
        return redirect(open_assigned_quiz(get_own_assignment(student, assignment_id), student))
    except ValidationError as error:
        return _turn_back(request, error)


@require_safe
def quiz(request: HttpRequest, quiz_id: UUID) -> HttpResponse:
    found = get_own_quiz(signed_in(request), quiz_id)
    closed = found.checks.exclude(closed_at=None)
    results = ["star" if check.earned_star else "answered" for check in closed]
    context = {
        "quiz": found,
        "results": results + [""] * (found.length - len(results)),
        "way_on": _page_after(found),
    }
    return render(request, "lessons/quiz.html", context)


def play(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    """POST joins; GET shows the waiting room, which POSTs again until there is a game."""
    student = signed_in(request)
    assignment = get_own_assignment(student, assignment_id)
    if request.method != "POST":
        context = {
            "assignment": assignment,
            "room": room_of(assignment),
            "is_spoken": level_at_table(student, assignment.ruleset) == Level.EARLY,
        }
        return render(request, "lessons/waiting.html", context)

    try:
        session = pairing.join(assignment, student, wait="now" not in request.POST)
    except ValidationError as error:
        return _turn_back(request, error)
    if "HX-Request" in request.headers:
        if session:
            return HttpResponseClientRedirect(session.get_absolute_url())
        if (room := room_of(assignment)) and room.keeps_students_waiting:
            return HttpResponse(_("Your teacher will start the game."))
        here = pairing.waiting_for_a_game(assignment).count()
        return HttpResponse(_("Players here so far: %(here)d") % {"here": here})
    return redirect(session or request.path)


@require_POST
def leave_partner(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    student = signed_in(request)
    try:
        return redirect(pairing.leave_partner(get_own_assignment(student, assignment_id), student))
    except ValidationError as error:
        return _turn_back(request, error)


@require_POST
def stop_waiting(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    student = signed_in(request)
    pairing.stop_waiting(get_own_assignment(student, assignment_id), student)
    return HttpResponse(status=204)


def _page_after(quiz: Quiz) -> str:
    if quiz.lesson_id and quiz.assignment_id:
        return reverse("lessons:study", args=[quiz.assignment_id])
    if quiz.lesson_id and quiz.student.is_educator:
        return reverse("lessons:preview", args=[quiz.lesson_id])
    return reverse("lessons:today" if quiz.assignment_id else "analytics:my-pairs")


def _turn_back(request: HttpRequest, refusal: ValidationError) -> HttpResponse:
    messages.warning(request, refusal.messages[0])
    if "HX-Request" in request.headers:
        return HttpResponseClientRedirect(reverse("lessons:today"))
    return redirect("lessons:today")
