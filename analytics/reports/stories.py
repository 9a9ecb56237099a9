"""Who can tell one threat from another, going by their answers to "What is it?"."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import QuerySet

from analytics.models import QuickCheck
from classroom.models import User
from lessons.glossary import Glossary
from lessons.models import PairNote, Term


@dataclass(frozen=True)
class Recognition:
    threat: Term
    picture: str
    note: PairNote | None
    asked: int
    missed: int
    mistaken_for: list[tuple[Term, list[User]]]
    """The commonest mistake first. It names only those whose latest answer was wrong."""


def recognitions(
    students: QuerySet[User], glossary: Glossary, game: str | None = None
) -> list[Recognition]:
    checks = QuickCheck.objects.filter(student__in=students, story__isnull=False, hinted=False)
    if game:
        checks = checks.filter(story__game=game)
    by_threat: dict[Term, list[tuple[str, QuickCheck]]] = defaultdict(list)
    answered = checks.exclude(chosen_card="").select_related("student", "story")
    for check in answered.order_by("closed_at"):
        if check.story:
            threat = glossary.term(check.story.game, check.attack_card)
            by_threat[threat].append((check.story.game, check))
    found = [_recognition(threat, answers, glossary) for threat, answers in by_threat.items()]
    return sorted(found, key=lambda each: (-each.missed, each.threat.name))


def _recognition(
    threat: Term, answers: list[tuple[str, QuickCheck]], glossary: Glossary
) -> Recognition:
    mistaken: dict[Term, list[User]] = defaultdict(list)
    for game, check in {check.student_id: (game, check) for game, check in answers}.values():
        if not check.is_correct:
            mistaken[glossary.term(game, check.chosen_card)].append(check.student)
    game, first = answers[0]
    return Recognition(
        threat=threat,
        picture=glossary.picture(threat, [game]),
        note=glossary.note(glossary.pair(game, first.attack_card, first.defense_card)),
        asked=len(answers),
        missed=sum(not check.is_correct for _game, check in answers),
        mistaken_for=sorted(mistaken.items(), key=lambda each: -len(each[1])),
    )
