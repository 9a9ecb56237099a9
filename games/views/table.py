from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.access import signed_in
from games import presence
from games.access import get_player, real_moves_by
from games.choices import DEFAULT_BOT
from games.extensions import TABLE_EXTENSIONS
from games.faces import card_faces
from games.presentation import present
from games.updates import read_update

RECENT_MOVES = 30


@require_safe
def table(request: HttpRequest, session_id: UUID) -> HttpResponse:
    user = signed_in(request)
    player = get_player(user, session_id)
    presence.note(player)
    session = player.session
    since = session.revision - RECENT_MOVES
    update = read_update(session, since)
    context = {
        "session": session,
        "view": present(update, player, since),
        "cards": card_faces(session.ruleset),
        "is_first_game": not real_moves_by(user).filter(session__game=session.game).exists(),
        "again_bot": next((each.bot for each in update.players if each.bot), DEFAULT_BOT),
        "ending_templates": [f"games/ending/_{session.purpose}.html", "games/ending/_game.html"],
        "extensions": [
            (extension, extension_context)
            for extension in TABLE_EXTENSIONS.values()
            if (extension_context := extension.context(user, session)) is not None
        ],
    }
    return render(request, f"games/{session.game}/table.html", context)
