"""Turn a game's chances and checks into observations, and observations into pair statistics."""

from collections import defaultdict
from collections.abc import Iterator
from uuid import UUID

from django.db import transaction

from analytics.mastery import estimate
from analytics.models import Cursor, Observation, PairStat, QuickCheck
from classroom.models import User
from games.models import GameSession, MoveRecord
from lessons.glossary import Glossary, Pair


@transaction.atomic
def collect(session_id: UUID) -> None:
    """Safe to repeat, to run late, and to run twice at once."""
    session = GameSession.objects.defer("state").filter(pk=session_id).first()
    if session is None:
        return
    cursor, _created = Cursor.objects.select_for_update().get_or_create(session=session)
    checks = list(session.checks.filter(awaits_collection=True))
    observations = [
        *_observe_play(session, after=cursor.revision),
        *_observe_checks(session, checks),
    ]
    Observation.objects.bulk_create(observations, ignore_conflicts=True)
    QuickCheck.objects.filter(pk__in=[check.pk for check in checks]).update(awaits_collection=False)
    if session.last_chance_revision > cursor.revision:
        cursor.revision = session.last_chance_revision
        cursor.save()

    _recompute({each.student_id for each in observations})


@transaction.atomic
def forget(session: GameSession) -> None:
    """Take a game's evidence out of the reports."""
    student_ids = set(session.observations.values_list("student", flat=True))
    session.observations.all().delete()
    _recompute(student_ids)


def _observe_play(session: GameSession, after: int) -> Iterator[Observation]:
    moves = session.moves.select_related("actor").defer("snapshot", "events")
    for move in moves.filter(revision__gt=after, revision__lte=session.last_chance_revision):
        for position, chance in enumerate(move.load_chances()):
            acted: MoveRecord | None = move
            if move.seat != chance.seat:  # another seat settled it; it belongs to whoever had it
                acted = moves.filter(seat=chance.seat, revision__lt=move.revision).last()
            is_own_work = acted is not None and not acted.hinted and not acted.by_team
            if acted and acted.actor and acted.actor.is_student and is_own_work:
                yield Observation(
                    student=acted.actor,
                    session=session,
                    source=Observation.Source.PLAY,
                    revision=move.revision,
                    position=position,
                    game=session.game,
                    attack_card=chance.threat,
                    defense_card=chance.defense,
                    correct=chance.taken,
                    luck=chance.luck,
                    occurred_at=move.created_at,
                )


def _observe_checks(session: GameSession, checks: list[QuickCheck]) -> list[Observation]:
    return [
        Observation(
            student_id=check.student_id,
            session=session,
            source=Observation.Source.CHECK,
            revision=check.revision,
            position=check.number,
            game=session.game,
            attack_card=check.attack_card,
            defense_card=check.defense_card,
            mixed_up_with="" if check.is_correct else check.chosen_card,
            correct=check.is_correct,
            luck=check.luck,
            occurred_at=check.closed_at,
        )
        for check in checks
        if check.closed_at
    ]


def _recompute(student_ids: set[UUID]) -> None:
    if not student_ids:
        return
    glossary = Glossary()
    students = User.objects.filter(pk__in=student_ids).select_for_update(no_key=True)
    for student in students.order_by("pk"):
        by_pair: dict[Pair, list[Observation]] = defaultdict(list)
        for each in student.observations.all():
            by_pair[glossary.pair(each.game, each.attack_card, each.defense_card)].append(each)
        student.pair_stats.all().delete()
        PairStat.objects.bulk_create(_stat(student, pair, seen) for pair, seen in by_pair.items())


def _stat(student: User, pair: Pair, observations: list[Observation]) -> PairStat:
    checks = [each for each in observations if each.source == Observation.Source.CHECK]
    mastery, status = estimate(observations)
    return PairStat(
        student=student,
        attack=pair.attack,
        defense=pair.defense,
        chances=len(observations),
        missed=sum(not each.correct for each in observations),
        check_chances=len(checks),
        check_missed=sum(not each.correct for each in checks),
        mastery=mastery,
        status=status,
    )
