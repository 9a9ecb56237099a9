from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.access import signed_in
from games.access import get_ruleset
from games.collection import collection_of
from games.forms import PrintForm
from games.models import GameSession
from games.paper import sheets_of
from games.signals import cards_looked_up


@login_not_required
@require_safe
def print_deck(request: HttpRequest, game: str) -> HttpResponse:
    ruleset, saved_deck = get_ruleset(game), None
    if request.user.is_authenticated:
        user = signed_in(request)
        cards_looked_up.send(GameSession, user=user)
        saved_deck = collection_of(user, ruleset).saved_deck if ruleset.deck_rules else None
    form = PrintForm(request.GET, ruleset, saved_deck)
    sheets = sheets_of(ruleset, form.decks()) if form.is_valid() else []
    context = {
        "ruleset": ruleset,
        "form": form,
        "sheets": sheets,
        "size": sum(map(len, sheets)),
        "options": ruleset.resolve_options(form.chosen_options()) if sheets else {},
    }
    return render(request, f"games/{game}/print.html", context)
