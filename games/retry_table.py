"""What a second try adds to the table: the coach's point, and the result to beat."""

from typing import Any

from classroom.models import User
from games.access import get_own_vantage
from games.extensions import TableExtension
from games.models import GameSession
from games.presentation import present_outcome
from games.replay.review import present_review
from games.signals import cards_looked_up


def _context(user: User, session: GameSession) -> dict[str, Any] | None:
    if session.retry_of is None:
        return None
    cards_looked_up.send(GameSession, user=user)  # the point may say which card stops which
    remarks = present_review(get_own_vantage(user, session.retry_of.pk))["remarks"]
    return {
        "remarks": [each for each in remarks if each["retry_at"] == session.retried_at],
        "outcome": present_outcome(session.ruleset, session.retry_of.load_match().state.outcome),
    }


EXTENSION = TableExtension(
    template="games/replay/_retry.html",
    script="games/replay/retry.js",
    stylesheet="games/replay/coach.css",
    context=_context,
)
