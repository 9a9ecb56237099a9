"""Erasing a student. It cannot be undone."""

import json

from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from analytics.models import SchoolSummary
from challenges.models import RematchAnswer
from classroom import audit
from classroom.models import User
from classroom.services.sign_in import sign_out_students
from games.services.forgetting import forget_player, games_of
from rosters.models import RosterImport
from rosters.services.imports import cancel


def erase(student: User, *, by: User | None) -> None:
    """A game at a time, since every other game waits for a transaction. The account goes last, so
    that an erasure that is cut short can be asked for again."""
    sign_out_students([student.pk])
    _leave_games(student)
    # A file that is waiting to be imported may name them, and would bring them back.
    for job in RosterImport.objects.filter(school=student.school_id).exclude(status="done"):
        cancel(job)
    with transaction.atomic():
        _leave_games(student)  # any that they were seated at meanwhile
        _forget_in_operators_log(student)
        reason = _("On request") if by else _("Away for longer than records are kept")
        audit.note(by, audit.Action.ERASURE, reason, student=student)
        # The dashboard's sums are then made again.
        SchoolSummary.objects.filter(school=student.school_id).update(roster_digest=0)
        User.objects.filter(pk=student.pk).delete()


def _leave_games(student: User) -> None:
    RematchAnswer.objects.filter(player__user=student).delete()
    for session_id in games_of(student).order_by("pk").values_list("pk", flat=True):
        forget_player(session_id, student)


def _forget_in_operators_log(student: User) -> None:
    """Django's admin notes whatever it changes by name."""
    name = str(student)
    LogEntry.objects.filter(
        Q(object_id=student.pk)
        | Q(object_repr__contains=name)
        | Q(change_message__contains=json.dumps(name)[1:-1])
    ).delete()
