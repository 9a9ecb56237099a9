from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from classroom.access import signed_in
from classroom.forms import submitted
from games.access import (
    FINISHED_SHOWN,
    UNFINISHED_SHOWN,
    finished_games,
    games_met_by,
    get_ruleset,
    unfinished_games,
)
from games.bots import BOTS
from games.collection import collection_of
from games.faces import bot_faces, design_faces
from games.forms import PracticeForm
from games.models import GameSession
from games.rulesets import RULESETS
from games.services.practice import start_practice
from games.signals import cards_looked_up


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    context = {
        "rulesets": RULESETS.values(),
        "unfinished": unfinished_games(user)[:UNFINISHED_SHOWN],
        "finished": finished_games(user)[:FINISHED_SHOWN],
    }
    return render(request, "games/lobby.html", context)


def practice(request: HttpRequest, game: str) -> HttpResponse:
    user, ruleset = signed_in(request), get_ruleset(game)
    collection = collection_of(user, ruleset) if ruleset.deck_rules else None
    initial = {}
    if collection and collection.saved_deck:
        presets = (ruleset.resolve_options(preset.options) for preset in ruleset.presets)
        initial = next(filter(ruleset.takes_decks, presets), {})
    form = PracticeForm(submitted(request), ruleset, initial)
    if form.is_valid():
        bots = [BOTS[form.cleaned_data["bot"]]] * (form.chosen_seats() - 1)
        try:
            seat, options = form.cleaned_data.get("seat") or 0, form.chosen_options()
            return redirect(start_practice(user, ruleset, bots, seat=seat, options=options))
        except ValidationError as error:
            form.add_error(None, error.messages)
    context = {
        "ruleset": ruleset,
        "form": form,
        "bots": bot_faces(ruleset),
        "collection": collection,
        "is_new": game not in games_met_by(user),
    }
    return render(request, "games/practice.html", context)


@login_not_required
@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    ruleset = get_ruleset(game)
    if request.user.is_authenticated:
        cards_looked_up.send(GameSession, user=request.user)
    context = {"ruleset": ruleset, "cards": design_faces(ruleset)}
    return render(request, f"games/{game}/rules.html", context)
