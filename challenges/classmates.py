"""Whom a student can challenge, and who of them is free to play."""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from challenges.access import classes_open_to
from classroom.faces import Face, active_faces_of
from classroom.models import Classroom, User
from games import presence
from games.models import GameSession, Player
from lessons.models import Room
from liveboard import attendance


class Availability(TextChoices):
    FREE = "free", _("Ready to play")
    BUSY = "busy", _("Busy")
    AWAY = "away", _("Not here")


@dataclass(frozen=True)
class Classmate:
    classroom: Classroom
    face: Face
    availability: Availability

    @property
    def is_free(self) -> bool:
        return self.availability == Availability.FREE


def classmates_of(student: User) -> list[Classmate]:
    """By class and name, so that no face moves under a finger. Keeping apart shows nowhere."""
    found: dict[User, tuple[Classroom, Face]] = {}
    for classroom in classes_open_to(student):
        for face in active_faces_of(classroom):
            found.setdefault(face.student, (classroom, face))
    found.pop(student, None)
    online = attendance.who_is_online(found)
    busy = who_is_busy(online)

    def availability_of(each: User) -> Availability:
        if each.pk not in online:
            return Availability.AWAY
        return Availability.BUSY if each.pk in busy else Availability.FREE

    return [Classmate(*place, availability_of(each)) for each, place in found.items()]


def who_is_busy(student_ids: Collection[UUID]) -> set[UUID | None]:
    """Those at an unfinished table, or in another class's lesson."""
    seats = Player.objects.filter(user__in=student_ids).exclude(
        session__status=GameSession.Status.FINISHED
    )
    lessons = Room.objects.live().filter(classroom__students__in=student_ids)
    playing = {player.user_id for player in presence.at_table(seats)}
    return playing | set(lessons.values_list("classroom__students", flat=True))
