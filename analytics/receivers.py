from typing import Any
from uuid import UUID

from analytics import tasks
from analytics.services.calibration import outdate_difficulty
from analytics.services.evidence import forget
from games.models import GameSession
from games.updates import Update


def collect_new_chances(update: Update, **kwargs: Any) -> None:
    if any(
        move.revision == update.session.last_chance_revision and move.chances
        for move in update.moves
    ):
        tasks.nudge(tasks.collect_play.s(str(update.session.pk)))


def collect_new_answer(student_id: UUID, **kwargs: Any) -> None:
    tasks.nudge(tasks.collect_answers.s(str(student_id)))


def outdate_school(school_id: UUID, **kwargs: Any) -> None:
    outdate_difficulty(school_id)


def forget_deleted_game(instance: GameSession, **kwargs: Any) -> None:
    forget(instance)
