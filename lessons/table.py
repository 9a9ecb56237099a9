"""What this app adds to the table: each card's terms, and the way back to the assignment."""

from typing import Any

from classroom.models import User
from games.extensions import TableExtension
from games.models import GameSession
from lessons.access import assignments_set_for
from lessons.models import CardTerm


def _context(user: User, session: GameSession) -> dict[str, Any]:
    return {
        "links": CardTerm.objects.filter(game=session.game).select_related("term"),
        "assignment": assignments_set_for(user).filter(games__session=session).first(),
    }


EXTENSION = TableExtension(
    template="lessons/_table.html",
    script="lessons/table.js",
    stylesheet="lessons/table.css",
    context=_context,
)
