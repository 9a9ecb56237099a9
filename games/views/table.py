from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from classroom.access import signed_in
from games import presence
from games.access import get_player, real_moves_by
from games.extensions import TABLE_EXTENSIONS
from games.faces import card_faces
from games.presentation import present
from games.services.again import play_again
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
        "is_against_people": sum(bool(each.user_id) for each in update.players) > 1,
        "ending_templates": [f"games/ending/_{session.purpose}.html", "games/ending/_game.html"],
        "extensions": [
            (extension, extension_context)
            for extension in TABLE_EXTENSIONS.values()
            if (extension_context := extension.context(user, session)) is not None
        ],
    }
    return render(request, f"games/{session.game}/table.html", context)


@require_POST
def again(request: HttpRequest, session_id: UUID) -> HttpResponse:
    """Bots take the seats of any other people."""
    user = signed_in(request)
    return redirect(play_again(get_player(user, session_id).session, [user]))
