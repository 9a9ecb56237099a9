"""Ask and close quick checks. They never block or change the game."""

from random import SystemRandom

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.models import QuickCheck
from analytics.questions import Examiner
from analytics.tasks import request_collection
from classroom.models import User
from games.models import GameSession, Player

CHECKS_DURING_GAME = 8
CHECKS_AFTER_GAME = 3


@transaction.atomic
def next_check(student: User, player: Player, seen: int | None = None) -> QuickCheck | None:
    """The open check, or a new one if one is due.

    `seen` is the revision on the student's screen, which lags while a bot's turn is acted out.
    """
    Player.objects.select_for_update().get(pk=player.pk)
    session = player.session
    asked = list(session.checks.filter(student=student))
    if asked and asked[-1].closed_at is None:
        return asked[-1]
    if not is_due(session, asked):
        return None

    ruleset = session.ruleset
    on_screen = None if seen is None else session.moves.filter(revision=seen).first()
    match = on_screen.load_match(ruleset) if on_screen else session.load_match()
    board = ruleset.board(match.state, player.seat)
    threats = [] if session.is_finished else ruleset.threats(board)
    examiner = Examiner(session, list(student.pair_stats.all()), asked, SystemRandom())
    counter, story, options, luck = examiner.next_question(threats)
    return session.checks.create(
        student=student,
        number=len(asked) + 1,
        revision=session.revision,
        attack_card=counter.threat.slug,
        defense_card=counter.defense.slug,
        story=story,
        options=options,
        luck=luck,
        was_under_attack=story is None and counter.threat in threats,
    )


@transaction.atomic
def close_check(check: QuickCheck, chosen_card: str) -> QuickCheck:
    """Answer with a card, or skip with "". Only the first answer stands."""
    if chosen_card and chosen_card not in check.options:
        raise ValidationError({"card": _("Choose one of the cards shown.")})
    check = QuickCheck.objects.select_for_update().get(pk=check.pk)
    if check.closed_at is None:
        check.chosen_card, check.closed_at = chosen_card, timezone.now()
        check.awaits_collection = bool(chosen_card) and not check.hinted and not check.story_id
        check.save()
        if check.awaits_collection:
            transaction.on_commit(lambda: request_collection(check.session_id), robust=True)
    return check


def mark_hinted(checks: QuerySet[QuickCheck]) -> None:
    """An answer given after looking it up is no evidence."""
    checks.filter(closed_at=None).update(hinted=True)


def is_due(session: GameSession, asked: list[QuickCheck]) -> bool:
    """No more than there have been rounds while the game lasts, and a few more when it ends."""
    if not session.ruleset.counters:
        return False
    if session.is_finished:
        return sum(check.revision == session.revision for check in asked) < CHECKS_AFTER_GAME
    return len(asked) < min(session.round, CHECKS_DURING_GAME)
