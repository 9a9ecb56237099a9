"""Sending and answering challenges. Each change locks both students, so that races queue."""

from collections.abc import Mapping
from datetime import timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from challenges.classmates import classmates_of, who_is_busy
from challenges.models import Challenge
from challenges.services.claims import lock_students, turn_others_down, withdraw_all_of
from classroom.models import User
from games.engine import AnyRuleset
from games.models import GameSession
from games.services.play import clean_options, start_game
from liveboard import attendance, news

Status = Challenge.Status

SEATS = 2
# The limits count only challenges that led to no game.
BEFORE_ASKING_AGAIN = timedelta(minutes=3)
MOST_TO_ONE_CLASSMATE = 3
MOST_IN_ALL = 15
COUNTED_FOR = timedelta(hours=12)


@transaction.atomic
def send(
    sender: User, recipient_id: UUID, ruleset: AnyRuleset, options: Mapping[str, object]
) -> Challenge:
    """If the two ask each other for the same game, it starts, and theirs is returned."""
    options = clean_options(ruleset, options, SEATS)
    lock_students(sender.pk, recipient_id)
    classmates = {each.face.student.pk: each for each in classmates_of(sender)}
    if (classmate := classmates.get(recipient_id)) is None:
        raise ValidationError(_("You can’t challenge them just now."))
    recipient = classmate.face.student
    waiting = Challenge.objects.waiting()
    if waiting.filter(sender=sender).exists():
        raise ValidationError(_("You are already waiting for an answer."))
    if crossing := waiting.delivered().filter(sender=recipient, recipient=sender).first():
        if (crossing.game, crossing.options) != (ruleset.slug, options):
            raise ValidationError(_("%(name)s asked you first!") % {"name": recipient.first_name})
        accept(crossing)
        return crossing
    if not classmate.is_free:
        raise _unavailable(recipient)

    Challenge.objects.filter(sent_at__lte=timezone.now() - COUNTED_FOR, sender=sender).delete()
    _check_limits(sender, recipient)
    withdraw_all_of(sender.pk)
    attendance.note(sender.pk)
    news.tell([sender.pk, recipient.pk])
    return Challenge.objects.create(
        classroom=classmate.classroom,
        sender=sender,
        recipient=recipient,
        game=ruleset.slug,
        options=options,
    )


@transaction.atomic
def accept(challenge: Challenge) -> GameSession:
    """Start the game, and call the sender to it. Accepting twice gives the same game."""
    _lock_and_refresh(challenge)
    if challenge.session:
        return challenge.session
    pair = [challenge.sender, challenge.recipient]
    is_open = Challenge.objects.waiting().delivered().filter(pk=challenge.pk).exists()
    online = attendance.who_is_online([challenge.sender])
    if not (is_open and online) or who_is_busy(online):
        raise _unavailable(challenge.sender)
    session = start_game(challenge.ruleset, pair, options=challenge.options)
    challenge.status, challenge.session = Status.ACCEPTED, session
    challenge.save(update_fields=["status", "session"])
    turn_others_down(pair)
    attendance.call([challenge.sender_id], session.get_absolute_url())
    news.tell([challenge.sender_id, challenge.recipient_id])
    return session


@transaction.atomic
def decline(challenge: Challenge) -> None:
    _lock_and_refresh(challenge)
    if challenge.status == Status.OPEN:
        _close(challenge, Status.DECLINED)


@transaction.atomic
def withdraw(challenge: Challenge) -> None:
    """It also puts away the news that there was no answer. Once accepted, it is too late."""
    _lock_and_refresh(challenge)
    if challenge.status != Status.ACCEPTED:
        _close(challenge, Status.WITHDRAWN)


def _lock_and_refresh(challenge: Challenge) -> None:
    lock_students(challenge.sender_id, challenge.recipient_id)
    challenge.refresh_from_db()


def _close(challenge: Challenge, status: Status) -> None:
    challenge.status = status
    challenge.save(update_fields=["status"])
    news.tell([challenge.sender_id, challenge.recipient_id])


def _check_limits(sender: User, recipient: User) -> None:
    fruitless = list(sender.challenges_sent.exclude(status=Status.ACCEPTED))
    to_them = [each.sent_at for each in fruitless if each.recipient_id == recipient.pk]
    fields = {"name": recipient.first_name}
    if len(fruitless) >= MOST_IN_ALL:
        raise ValidationError(_("That’s enough asking for today. A bot is always ready to play!"))
    if len(to_them) >= MOST_TO_ONE_CLASSMATE:
        raise ValidationError(_("Ask %(name)s again another day, or let them ask you.") % fields)
    if to_them and max(to_them) > timezone.now() - BEFORE_ASKING_AGAIN:
        raise ValidationError(_("You have just asked %(name)s. Wait a little while.") % fields)


def _unavailable(student: User) -> ValidationError:
    return ValidationError(_("%(name)s can’t play just now.") % {"name": student.first_name})
