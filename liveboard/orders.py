"""What the teacher is asking of students' devices just now."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.utils import timezone

from classroom.models import User
from lessons.models import Room
from liveboard import attendance, news

Orders = dict[str, Any]


def orders_for(student: User) -> Orders:
    return orders_by_student([student.pk])[student.pk]


def orders_by_student(student_ids: Sequence[UUID]) -> dict[UUID, Orders]:
    """Asking also counts as being here."""
    attendance.note(*student_ids)
    now = timezone.now()
    paused = Room.objects.live().filter(paused_until__gt=now, classroom__students__in=student_ids)
    until = dict(paused.order_by("paused_until").values_list("classroom__students", "paused_until"))
    calls, stamps = attendance.calls_for(student_ids), news.stamps_for(student_ids)
    return {
        each: {
            "student": str(each),
            "paused_for": ((until.get(each) or now) - now).total_seconds(),
            "call": calls.get(each),
            "news": stamps.get(each),
        }
        for each in student_ids
    }
