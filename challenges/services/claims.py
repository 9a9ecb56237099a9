"""What keeps a student from being seated in two games at once."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Q

from challenges.models import Challenge, RematchAnswer
from classroom.models import User
from liveboard import news

Status = Challenge.Status


def lock_students(*student_ids: UUID) -> None:
    students = User.objects.filter(pk__in=student_ids).order_by("pk")
    list(students.select_for_update(no_key=True).values_list("pk"))


def turn_others_down(seated: Sequence[User]) -> None:
    """Those who have found a game are in no other."""
    involved = Q(sender__in=seated) | Q(recipient__in=seated)
    others = Challenge.objects.filter(involved, status=Status.OPEN)
    news.tell({pk for both in others.waiting().values_list("sender", "recipient") for pk in both})
    others.update(status=Status.DECLINED)
    withdraw_all_of(*(student.pk for student in seated))
    RematchAnswer.objects.filter(player__user__in=seated, next_game=None).delete()


def withdraw_all_of(*sender_ids: UUID) -> None:
    unanswered = Challenge.objects.filter(status__in=[Status.OPEN, Status.DECLINED])
    unanswered.filter(sender__in=sender_ids).update(status=Status.WITHDRAWN)
