"""What a guided first game adds to the table."""

from typing import Any

from classroom.models import User
from games.extensions import TableExtension
from games.models import GameSession


def _context(user: User, session: GameSession) -> dict[str, Any] | None:
    is_guided = session.purpose == GameSession.Purpose.TUTORIAL
    return {"goal": session.ruleset.tutorial.goal} if is_guided else None


EXTENSION = TableExtension(
    template="games/tutorial/_guide.html",
    script="games/tutorial/guide.js",
    stylesheet="games/tutorial/guide.css",
    context=_context,
)
