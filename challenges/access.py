from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from challenges.models import Challenge
from classroom.models import Classroom, User
from lessons.models import Room


def classes_open_to(student: User) -> QuerySet[Classroom]:
    """Where they may challenge someone. There is none while any class of theirs has a lesson."""
    if Room.objects.live().filter(classroom__students=student).exists():
        return Classroom.objects.none()
    return Classroom.objects.current().filter(students=student, allows_challenges=True)


def get_sent_challenge(user: User, challenge_id: UUID) -> Challenge:
    return get_object_or_404(user.challenges_sent, pk=challenge_id)


def get_received_challenge(user: User, challenge_id: UUID) -> Challenge:
    return get_object_or_404(user.challenges_received, pk=challenge_id)
