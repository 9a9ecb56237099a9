"""What this app adds to the table: the rematch."""

from typing import Any

from challenges.rematch import assignment_of
from classroom.models import User
from games.extensions import TableExtension
from games.models import GameSession


def _context(user: User, session: GameSession) -> dict[str, Any] | None:
    if not (user.is_student and session.counts):
        return None
    # A teacher may yet seat a classmate in a bot's place, but only in an assigned game.
    if assignment := assignment_of(session):
        return {"assignment": assignment}
    return {} if session.players.exclude(user=None).count() > 1 else None


EXTENSION = TableExtension(
    template="challenges/_rematch.html",
    script="challenges/rematch.js",
    stylesheet="challenges/rematch.css",
    context=_context,
)
