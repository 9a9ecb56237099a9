from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404

from analytics.models import QuickCheck
from classroom.models import User
from games.access import get_player
from games.models import Player


def checks_asked_of(user: User) -> QuerySet[QuickCheck]:
    return user.checks.select_related("session")


def get_student_player(user: User, session_id: UUID) -> Player:
    """Teachers may play, but only students are asked checks."""
    if not user.is_student:
        raise Http404
    return get_player(user, session_id)
