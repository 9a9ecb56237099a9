from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom.access import signed_in
from games.access import UNFINISHED_SHOWN, get_player, get_ruleset, unfinished_games
from games.bots import BOTS
from games.choices import DEFAULT_BOT
from games.extensions import TABLE_EXTENSIONS
from games.faces import bot_faces, card_faces
from games.forms import PracticeForm
from games.models import GameSession
from games.presentation import present
from games.rulesets import RULESETS
from games.services.practice import start_practice
from games.signals import cards_looked_up
from games.updates import read_update

RECENT_MOVES = 12


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    context = {
        "rulesets": RULESETS.values(),
        "bots": bot_faces(),
        "unfinished": unfinished_games(signed_in(request))[:UNFINISHED_SHOWN],
    }
    return render(request, "games/lobby.html", context)


@require_POST
def practice(request: HttpRequest, game: str) -> HttpResponse:
    ruleset, form = get_ruleset(game), PracticeForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("Choose a bot to play against."))
        return redirect("games:lobby")
    bots = [BOTS[form.cleaned_data["bot"]]] * (min(ruleset.seat_counts) - 1)
    return redirect(start_practice(signed_in(request), ruleset, bots))


@login_not_required
@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    ruleset = get_ruleset(game)
    if request.user.is_authenticated:
        cards_looked_up.send(GameSession, user=request.user)
    context = {"ruleset": ruleset, "cards": card_faces(ruleset)}
    return render(request, f"games/{game}/rules.html", context)


@require_safe
def table(request: HttpRequest, session_id: UUID) -> HttpResponse:
    user = signed_in(request)
    player = get_player(user, session_id)
    session = player.session
    since = session.revision - RECENT_MOVES
    update = read_update(session, since)
    context = {
        "session": session,
        "view": present(update, player.seat, since),
        "cards": card_faces(session.ruleset),
        "is_first_game": not user.moves.exists(),
        "again_bot": next((each.bot for each in update.players if each.bot), DEFAULT_BOT),
        "extensions": [
            (extension, extension_context)
            for extension in TABLE_EXTENSIONS.values()
            if (extension_context := extension.context(user, session)) is not None
        ],
    }
    return render(request, f"games/{session.game}/table.html", context)
