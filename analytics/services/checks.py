"""Ask quick checks at the table. They never block or change the game."""

from collections.abc import Sequence

from django.db import IntegrityError, transaction

from analytics.examiner import CHECKS_A_GAME, Examiner, most_checks_by
from analytics.models import Stat
from classroom.models import User
from games.models import GameSession, Player
from lessons.levels import Level, level_at_table, level_of_game
from lessons.models import Lesson, QuickCheck
from lessons.questions.types import Kind
from lessons.services.checks import writer_for

MOST_AFTER_GAME = 5
MOST_AFTER_GAME_WHEN_SPOKEN = 3


def next_check(student: User, player: Player, seen: int | None = None) -> QuickCheck | None:
    """The open check, or a new one if one is due.

    `seen` is the revision on the student's screen, which lags while a bot's turn is acted out.
    """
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
    stats: dict[str, Stat] = {each.name: each for each in student.pair_stats.all()}
    stats |= {each.term: each for each in student.term_stats.all()}
    writer = writer_for(student, level_at_table(student, ruleset))
    lesson = Lesson.objects.filter(assignments__games__session=session).first()
    examiner = Examiner(ruleset, session.options, writer, lesson.terms if lesson else ())
    question = examiner.next_question(stats, [each.question for each in asked], threats)
    check = QuickCheck.asking(
        question,
        student=student,
        session=session,
        number=len(asked) + 1,
        revision=(on_screen or session).revision,
        is_bonus=session.is_finished,
        was_under_attack=question.kind == Kind.ATTACK_TO_DEFENSE
        and ruleset.cards[question.topic.attack_card] in threats,
    )
    try:
        with transaction.atomic():  # only now, since on SQLite every game waits for it
            check.save()
    except IntegrityError:  # another device has just asked, or the game is deleted
        return session.checks.filter(student=student, number=check.number).first()
    return check


def is_due(session: GameSession, asked: Sequence[QuickCheck]) -> bool:
    """No more than there have been rounds while the game lasts; then a few, to make up ten."""
    if not (session.counts and session.ruleset.counters) or len(asked) >= CHECKS_A_GAME:
        return False
    if not session.is_finished:
        return len(asked) < most_checks_by(session.round)
    is_spoken = level_of_game(session.ruleset) == Level.EARLY
    most = MOST_AFTER_GAME_WHEN_SPOKEN if is_spoken else MOST_AFTER_GAME
    return sum(check.is_bonus for check in asked) < most
