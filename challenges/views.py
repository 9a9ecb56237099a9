from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from challenges.access import classes_open_to, get_received_challenge, get_sent_challenge
from challenges.classmates import classmates_of
from challenges.forms import ChallengeForm
from challenges.notices import notice_for
from challenges.services import challenging
from classroom.access import signed_in, signed_in_student
from classroom.forms import submitted
from games.access import get_ruleset
from games.choices import DEFAULT_BOT
from games.rulesets import RULESETS
from lessons.levels import Level, reading_level


@require_safe
def pick_game(request: HttpRequest) -> HttpResponse:
    is_allowed = classes_open_to(signed_in_student(request)).exists()
    context = {"rulesets": RULESETS.values(), "is_allowed": is_allowed}
    return render(request, "challenges/pick_game.html", context)


def pick_classmate(request: HttpRequest, game: str) -> HttpResponse:
    student, ruleset = signed_in_student(request), get_ruleset(game)
    form = ChallengeForm(submitted(request), ruleset)
    if form.is_valid():
        try:
            asked = form.cleaned_data["classmate"]
            challenge = challenging.send(student, asked, ruleset, form.chosen_options())
            return redirect(challenge.session or request.path)
        except ValidationError as refusal:
            form.add_error(None, refusal.messages)
    context = {"ruleset": ruleset, "form": form, "classmates": classmates_of(student)}
    return render(request, "challenges/pick_classmate.html", context)


@require_safe
@never_cache
def notice(request: HttpRequest) -> HttpResponse:
    """What goes in the dialog that every page of a student's has."""
    student = signed_in_student(request)
    if (found := notice_for(student)) is None:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {
        "notice": found,
        "challenge": found.challenge,
        "ruleset": found.challenge.ruleset,
        "face": found.face,
        "bot": DEFAULT_BOT,
        "is_spoken": reading_level(student) == Level.EARLY,
    }
    return render(request, "challenges/_notice.html", context)


@require_POST
def accept(request: HttpRequest, challenge_id: UUID) -> HttpResponse:
    challenge = get_received_challenge(signed_in(request), challenge_id)
    try:
        return redirect(challenging.accept(challenge))
    except ValidationError as refusal:
        challenging.decline(challenge)
        messages.info(request, refusal.messages[0])
        return redirect("games:practice", challenge.game)


@require_POST
def decline(request: HttpRequest, challenge_id: UUID) -> HttpResponse:
    challenging.decline(get_received_challenge(signed_in(request), challenge_id))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_POST
def withdraw(request: HttpRequest, challenge_id: UUID) -> HttpResponse:
    challenging.withdraw(get_sent_challenge(signed_in(request), challenge_id))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
