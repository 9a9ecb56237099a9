from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classroom.access import signed_in
from games.access import get_vantage
from games.api.serializers import ReplaySerializer
from games.faces import card_faces
from games.models import GameSession
from games.naming import names_by_seat
from games.replay.frames import present_frame
from games.replay.review import present_review
from games.replay.vantage import Vantage
from games.signals import cards_looked_up


@require_safe
def replay(request: HttpRequest, session_id: UUID) -> HttpResponse:
    user, query = signed_in(request), ReplaySerializer(data=request.GET)
    if not query.is_valid():
        problem = _("This link to a replay is broken. Check its value for: %(keys)s.")
        keys = ", ".join(query.errors)
        return HttpResponseBadRequest(
            problem % {"keys": keys}, content_type="text/plain; charset=utf-8"
        )
    asked = query.validated_data
    vantage = get_vantage(user, session_id, student_id=asked["student"], seat=asked["seat"])
    if asked["names"] == "hidden":
        vantage = vantage.without_names()
    cards_looked_up.send(GameSession, user=user)
    session, seat_names = vantage.session, _seat_names(vantage)
    context = {
        "is_replay": True,
        "table_template": f"games/{session.game}/table.html",
        "session": session,
        "view": present_frame(vantage, asked["at"]),
        "review": None if vantage.why_no_coach else present_review(vantage),
        "why_no_coach": vantage.why_no_coach,
        "cards": card_faces(session.ruleset),
        "asked": asked,
        "seat_names": seat_names,
        "seat_name": seat_names[vantage.seat],
    }
    return render(request, "games/replay/replay.html", context)


def _seat_names(vantage: Vantage) -> dict[int, str]:
    """A seat goes by whoever was dealt into it, unless it has a name of its own."""
    names = vantage.session.ruleset.seat_names
    return dict(enumerate(map(_, names))) if names else names_by_seat(vantage.seating.at(0))
