"""Who has a page open, and where a teacher has called them. Both are kept in the cache."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from time import time
from typing import Any
from uuid import UUID, uuid4

from django.core.cache import cache
from django.utils import timezone

from classroom.models import Classroom, User
from games.live.redis_link import LINK
from lessons.models import Room
from liveboard import nudges

HERE_FOR = timedelta(seconds=12)
CALLED_FOR = 45


def note(*student_ids: UUID) -> None:
    seen = dict.fromkeys((f"seen:{each}" for each in student_ids), time())
    cache.set_many(seen, Room.LONGEST_LESSON.total_seconds())


def open_roll(classroom: Classroom) -> None:
    cache.set(f"roll:{classroom.pk}", True, Room.LONGEST_LESSON.total_seconds())


def is_roll_whole(classroom: Classroom) -> bool:
    """Not if the cache has been emptied since the lesson began, or is out of reach."""
    return bool(cache.get(f"roll:{classroom.pk}")) and LINK.is_steady


def who_is_here(classroom: Classroom, students: Iterable[User]) -> set[UUID]:
    return seen_since(timezone.now() - HERE_FOR, classroom, students)


def seen_since(moment: datetime, classroom: Classroom, students: Iterable[User]) -> set[UUID]:
    """A pretend class always turns up."""
    if classroom.is_pretend:
        return {student.pk for student in students}
    return _seen_since(moment, students)


def who_is_online(students: Iterable[User]) -> set[UUID]:
    """With a page really open, pretend or not."""
    return _seen_since(timezone.now() - HERE_FOR, students)


def _seen_since(moment: datetime, students: Iterable[User]) -> set[UUID]:
    seen = cached_for("seen", (student.pk for student in students))
    return {each for each, seen_at in seen.items() if seen_at >= moment.timestamp()}


def call(student_ids: Iterable[UUID], url: str) -> None:
    """Each of their devices goes to the page, once."""
    student_ids = list(student_ids)
    summons = {"id": uuid4().hex, "url": url}
    cache.set_many({f"call:{each}": summons for each in student_ids}, CALLED_FOR)
    nudges.send(student_ids)


def cached_for(kind: str, student_ids: Iterable[UUID]) -> dict[UUID, Any]:
    keys = {f"{kind}:{each}": each for each in student_ids}
    return {keys[key]: value for key, value in cache.get_many(keys).items()}


def calls_for(student_ids: Iterable[UUID]) -> dict[UUID, dict[str, str]]:
    return cached_for("call", student_ids)
