"""Finding, previewing and writing lessons."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom.access import signed_in, signed_in_educator
from classroom.forms import submitted
from games.access import get_ruleset
from games.rulesets import RULESETS
from games.wording import word_settings
from lessons import access
from lessons.courses import courses
from lessons.forms.base import show_refusal
from lessons.forms.lessons import LessonForm
from lessons.glossary import glossary_of
from lessons.levels import AGE_IN_KINDERGARTEN, Band
from lessons.models import Lesson, Quiz
from lessons.questions.plans import pairs_taught
from lessons.services.lessons import draft_copy, remove_lesson, save_lesson
from lessons.services.pairing import start_preview_game
from lessons.services.quizzes import start_preview_quiz
from lessons.words import lesson_words


@require_safe
def lessons(request: HttpRequest) -> HttpResponse:
    user = signed_in_educator(request)
    context = {"courses": courses(user), "rulesets": RULESETS.values()}
    return render(request, "lessons/lessons.html", context)


@require_safe
def lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    user = signed_in(request)
    found = access.get_lesson(user, lesson_id)
    glossary = glossary_of(found.school_id or user.school_id)
    context = {
        "lesson": found,
        "words": lesson_words(found, glossary),
        "pairs": [
            (glossary.pair_named(key), glossary.notes[key]) for key in pairs_taught(found, glossary)
        ],
        "settings": word_settings(found.ruleset, found.options, found.seats),
        "print_query": urlencode({**found.options, "seats": found.seats}),
        "classes": access.classes_for_lesson(user, found),
        "can_edit": access.lessons_editable_by(user).contains(found),
    }
    return render(request, "lessons/lesson.html", context)


def preview(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    """The student's page, with every step open. POST starts one."""
    user = signed_in(request)
    found = access.get_lesson(user, lesson_id)
    if request.method == "POST":
        step = request.POST.get("step", "")
        if step in {Quiz.Purpose.BEFORE, Quiz.Purpose.AFTER}:
            return redirect(start_preview_quiz(found, user, Quiz.Purpose(step)))
        return redirect(start_preview_game(found, user))
    context = {
        "lesson": found,
        "words": lesson_words(found, glossary_of(found.school_id or user.school_id)),
        "quizzes": {quiz.purpose: quiz for quiz in user.quizzes.filter(lesson=found)},
        "is_preview": True,
        "is_spoken": found.is_spoken,
        "quiz_url": request.path,
        "play_url": request.path,
    }
    return render(request, "lessons/study.html", context)


def new_lesson(request: HttpRequest, game: str) -> HttpResponse:
    user, ruleset = signed_in(request), get_ruleset(game)
    band = Band.of_grade(ruleset.youngest_age - AGE_IN_KINDERGARTEN)
    school = access.get_editable_school(user)
    return _edit(request, Lesson(school=school, author=user, game=game, band=band))


def copy_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    user = signed_in(request)
    original = access.get_lesson(user, lesson_id)
    return _edit(request, draft_copy(original, user, access.get_editable_school(user)))


def edit_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    return _edit(request, access.get_editable_lesson(signed_in(request), lesson_id))


@require_POST
def delete_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    remove_lesson(access.get_editable_lesson(signed_in(request), lesson_id))
    messages.success(request, _("The lesson is deleted. Classes that were assigned it keep it."))
    return redirect("lessons:lessons")


def _edit(request: HttpRequest, draft: Lesson) -> HttpResponse:
    form = LessonForm(submitted(request), instance=draft, glossary=glossary_of(draft.school_id))
    if form.is_valid():
        try:
            return redirect(save_lesson(form.build()))
        except ValidationError as error:
            show_refusal(form, error)
    return render(request, "lessons/lesson_form.html", {"lesson": draft, "form": form})
