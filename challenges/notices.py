"""The one challenge, if any, that a student's pages should show them."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import TextChoices
from django.utils import timezone

from challenges.models import Challenge
from classroom.faces import Face, faces_of
from classroom.models import User

UNANSWERED_SHOWN_FOR = Challenge.LAPSES_AFTER + timedelta(minutes=1)


class Kind(TextChoices):
    WAITING = "waiting"
    INVITED = "invited"
    UNAVAILABLE = "unavailable"
    """Declined, lapsed or no longer allowed. The sender is never told which."""


@dataclass(frozen=True)
class Notice:
    kind: Kind
    challenge: Challenge

    @property
    def face(self) -> Face:
        """The other student's. They may have left the class since."""
        challenge = self.challenge
        other = challenge.sender if self.kind == Kind.INVITED else challenge.recipient
        theirs = (face for face in faces_of(challenge.classroom) if face.student == other)
        return next(theirs, Face(other, other.first_name, None))


def notice_for(student: User) -> Notice | None:
    challenges = Challenge.objects.select_related("classroom", "sender", "recipient")
    if sent := challenges.waiting().filter(sender=student).first():
        return Notice(Kind.WAITING, sent)
    if received := challenges.waiting().delivered().filter(recipient=student).first():
        return Notice(Kind.INVITED, received)
    unanswered = challenges.filter(
        sender=student,
        status__in=[Challenge.Status.OPEN, Challenge.Status.DECLINED],
        sent_at__gt=timezone.now() - UNANSWERED_SHOWN_FOR,
    ).last()
    return Notice(Kind.UNAVAILABLE, unanswered) if unanswered else None
