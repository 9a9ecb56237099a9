"""What this app adds to the table: quick checks."""

from typing import Any

from analytics.examiner import CHECKS_A_GAME
from analytics.services.checks import is_due
from classroom.models import User
from games.extensions import TableExtension
from games.models import GameSession


def _context(user: User, session: GameSession) -> dict[str, Any] | None:
    if not session.counts:
        return None
    checks = list(session.checks.filter(student=user))
    return {
        "most": CHECKS_A_GAME,
        "stars": sum(check.earned_star for check in checks),
        "offers_bonus": not session.is_finished or is_due(session, checks),
        "has_open_check": any(check.closed_at is None for check in checks),
    }


EXTENSION = TableExtension(
    template="analytics/_table.html",
    script="analytics/checks.js",
    stylesheet="analytics/checks.css",
    context=_context,
)
