"""What the reports have yet to take in. The database says so; the task queue only nudges."""

from uuid import UUID

from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce

from analytics.models import QuickCheck
from games.models import GameSession


def uncollected(sessions: QuerySet[GameSession]) -> set[UUID]:
    with_cursor = sessions.alias(collected=Coalesce("cursor__revision", 0))
    with_chances = with_cursor.filter(last_chance_revision__gt=F("collected"))
    with_checks = QuickCheck.objects.filter(awaits_collection=True, session__in=sessions)
    return {
        *with_chances.order_by().values_list("pk", flat=True),
        *with_checks.order_by().values_list("session", flat=True),
    }
