"""Erasing a student. It cannot be undone."""

import json
import re
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from analytics.models import SchoolSummary
from challenges.models import RematchAnswer
from classroom import audit
from classroom.models import User
from classroom.services.sign_in import sign_out_students
from games.models import Player
from games.services.forgetting import forget_player, games_of
from lessons.models import GameCredit
from rosters.models import RosterImport
from rosters.services.imports import cancel


def erase(student: User, *, by: User | None) -> None:
    """A game at a time, since every other game waits for a transaction. The account goes last, so
    that an erasure that is cut short can be asked for again."""
    sign_out_students([student.pk])
    _leave_games(student)
    # A file that is waiting to be imported may name them, and would bring them back.
    imports = RosterImport.objects.filter(school=student.school_id)
    for job in imports.exclude(status=RosterImport.Status.DONE):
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
        _credit_those_who_are_out(session_id)
        forget_player(session_id, student)


def _credit_those_who_are_out(session_id: UUID) -> None:
    """They finished when the game last moved, and the bot's moves must not make them late."""
    out = Player.objects.filter(session=session_id, is_out=True, has_played=True).exclude(user=None)
    facts = out.exclude(session__assigned=None).values_list(
        "user", "session__assigned__assignment", "session__updated_at"
    )
    GameCredit.objects.bulk_create(
        [GameCredit(student_id=who, assignment_id=work, earned_at=at) for who, work, at in facts],
        ignore_conflicts=True,
    )


def _forget_in_operators_log(student: User) -> None:
    """Django's admin notes whatever it changes by name."""
    name, in_json = str(student), json.dumps(str(student))[1:-1]
    whole_name = re.compile(rf"(?<!\w)({re.escape(name)}|{re.escape(in_json)})(?!\w)")
    likely = Q(object_repr__contains=name) | Q(change_message__contains=in_json)
    for entry in LogEntry.objects.filter(likely | Q(object_id=student.pk)):
        text = f"{entry.object_repr} {entry.change_message}"
        if entry.object_id == str(student.pk) or whole_name.search(text):
            entry.delete()
