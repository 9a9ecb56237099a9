"""What this app adds to the table: each card's terms, and the way back to the assignment."""

from typing import Any

from classroom.models import User
from games.extensions import TableExtension
from games.models import GameSession
from lessons.access import assignments_set_for
from lessons.glossary import glossary_of
from lessons.levels import level_at_table
from lessons.services.tables import room_of


def _context(user: User, session: GameSession) -> dict[str, Any]:
    glossary, level = glossary_of(user.school_id), level_at_table(user, session.ruleset)
    assignment = assignments_set_for(user).filter(games__session=session).first()
    terms = {card: glossary.terms_of(session.game, card) for card in session.ruleset.cards}
    return {
        "terms_of": {card: [term.slug for term in own] for card, own in terms.items()},
        "meanings": {
            term.slug: (term, term.meaning(level)) for own in terms.values() for term in own
        }.values(),
        "assignment": assignment,
        "is_live": assignment is not None and room_of(assignment) is not None,
    }


EXTENSION = TableExtension(
    template="lessons/_table.html",
    script="lessons/table.js",
    stylesheet="lessons/table.css",
    context=_context,
)
