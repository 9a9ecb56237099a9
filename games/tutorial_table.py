"""What a guided first game adds to the table."""

from typing import Any

from classroom.models import User
from games.extensions import TableExtension
from games.models import GameSession
from games.signals import cards_looked_up


def _context(user: User, session: GameSession) -> dict[str, Any] | None:
    if session.purpose != GameSession.Purpose.TUTORIAL:
        return None
    cards_looked_up.send(GameSession, user=user)  # it may have been started before the question
    return {"goal": session.ruleset.tutorial.goal}


EXTENSION = TableExtension(
    template="games/tutorial/_guide.html",
    script="games/tutorial/guide.js",
    stylesheet="games/tutorial/guide.css",
    context=_context,
)
