from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from games.engine import Match
from games.models import GameSession, MoveRecord, Player

MAX_CATCH_UP = 30


@dataclass(frozen=True)
class Update:
    """A game as it stands and its latest moves: all that a view needs, with no more queries."""

    session: GameSession
    players: Sequence[Player]
    moves: Sequence[MoveRecord] = ()

    @cached_property
    def match(self) -> Match[Any, Any]:
        """Loaded once for all who are shown it, so it must not be played on."""
        return self.session.load_match()

    def follows(self, revision: int | None) -> bool:
        return bool(self.moves) and self.moves[0].revision - 1 == revision


def read_players(session: GameSession) -> list[Player]:
    """With their users, so that presenting an update needs no query."""
    return list(session.players.select_related("user"))


def read_update(session: GameSession, since: int | None = None) -> Update:
    """Catch up from a revision. Whoever is far behind gets only the last few moves."""
    moves: list[MoveRecord] = []
    if since is not None and since < session.revision:
        after = max(since, session.revision - MAX_CATCH_UP)
        moves = list(session.moves.filter(revision__gt=after, revision__lte=session.revision))
    return Update(session, read_players(session), moves)
