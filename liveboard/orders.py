"""What the teacher is asking of one student's devices just now."""

from typing import Any

from django.db.models import Max
from django.utils import timezone

from classroom.models import User
from lessons.models import Room
from liveboard import attendance, news


def orders_for(student: User) -> dict[str, Any]:
    """Asking also counts as being here."""
    attendance.note(student.pk)
    now, rooms = timezone.now(), Room.objects.live().filter(classroom__students=student)
    paused_until = rooms.aggregate(latest=Max("paused_until"))["latest"] or now
    return {
        "student": str(student.pk),
        "paused_for": max(0.0, (paused_until - now).total_seconds()),
        "call": attendance.call_for(student.pk),
        "news": news.stamp_for(student.pk),
    }
