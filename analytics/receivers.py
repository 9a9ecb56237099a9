from typing import Any

from analytics.services.checks import mark_hinted
from analytics.tasks import request_collection
from classroom.models import User
from games.updates import Update


def collect_new_chances(update: Update, **kwargs: Any) -> None:
    if any(move.chances and move.actor_id for move in update.moves):
        request_collection(update.session.pk)


def mark_open_checks_hinted(user: User, **kwargs: Any) -> None:
    mark_hinted(user.checks.all())
