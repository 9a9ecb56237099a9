from collections import Counter
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom.access import get_class, signed_in
from classroom.forms import submitted
from games.access import get_collectible_ruleset, get_ruleset
from games.rulesets import RULESETS
from games.services.collecting import set_class_unlock
from games.wording import word_settings
from lessons.access import get_managed_assignment
from lessons.forms import AssignmentForm
from lessons.models import Assignment
from lessons.progress import Stage, progress_of
from lessons.services.assignments import save_assignment


@require_safe
def assignments(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = get_class(signed_in(request), class_id)
    listed, students = list(classroom.assignments.all()), list(classroom.students.all())
    stages = Counter((each.assignment, each.stage) for each in progress_of(listed, students))
    context = {
        "classroom": classroom,
        "size": len(students),
        "rulesets": RULESETS.values(),
        "unlocked": set(classroom.unlocks.values_list("game", flat=True)),
        "rows": [(each, stages[each, Stage.DONE], stages[each, Stage.STARTED]) for each in listed],
    }
    return render(request, "lessons/assignments.html", context)


@require_safe
def assignment(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    found = get_managed_assignment(signed_in(request), assignment_id)
    context = {
        "classroom": found.classroom,
        "assignment": found,
        "settings": word_settings(found.ruleset, found.options, found.seats),
        "progress": progress_of([found], found.classroom.students.all()),
    }
    return render(request, "lessons/assignment.html", context)


def new_assignment(request: HttpRequest, class_id: UUID, game: str) -> HttpResponse:
    classroom = get_class(signed_in(request), class_id)
    return _edit(request, Assignment(classroom=classroom, game=get_ruleset(game).slug), is_new=True)


def edit_assignment(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    return _edit(request, get_managed_assignment(signed_in(request), assignment_id), is_new=False)


@require_POST
def delete_assignment(request: HttpRequest, assignment_id: UUID) -> HttpResponse:
    found = get_managed_assignment(signed_in(request), assignment_id)
    found.delete()
    messages.success(request, _("The assignment is deleted. Its games still count in reports."))
    return redirect("lessons:assignments", found.classroom_id)


@require_POST
def unlock_cards(request: HttpRequest, class_id: UUID, game: str) -> HttpResponse:
    classroom, unlocked = get_class(signed_in(request), class_id), "lock" not in request.POST
    set_class_unlock(classroom, get_collectible_ruleset(game), unlocked=unlocked)
    if unlocked:
        messages.success(request, _("Everyone in this class can now use every booster card."))
    else:
        messages.success(request, _("Students keep the cards that they unlocked with bytes."))
    return redirect("lessons:assignments", class_id)


def _edit(request: HttpRequest, draft: Assignment, *, is_new: bool) -> HttpResponse:
    with timezone.override(draft.classroom.school.zone):
        form = AssignmentForm(submitted(request), instance=draft)
        if form.is_valid():
            try:
                return redirect(save_assignment(form.build()))
            except ValidationError as error:
                form.add_error("due_at" if "due_at" in error.error_dict else None, error.messages)
        context = {
            "classroom": draft.classroom,
            "assignment": draft,
            "form": form,
            "is_new": is_new,
        }
        return render(request, "lessons/assignment_form.html", context)
