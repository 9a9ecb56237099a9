from typing import Any

from analytics.services.checks import mark_hinted
from analytics.services.evidence import forget
from analytics.tasks import request_collection
from classroom.models import User
from games.models import GameSession
from games.updates import Update


def collect_new_chances(update: Update, **kwargs: Any) -> None:
    if any(
        move.revision == update.session.last_chance_revision and move.chances
        for move in update.moves
    ):
        request_collection(update.session.pk)


def mark_open_checks_hinted(user: User, **kwargs: Any) -> None:
    mark_hinted(user.checks.all())


def forget_deleted_game(instance: GameSession, **kwargs: Any) -> None:
    forget(instance)
