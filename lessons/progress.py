"""How far students have got with assignments. Finishing a game is what counts, not winning it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models import User
from games.models import GameSession, Player, players_and_users
from lessons.models import Assignment, Extension, GameCredit, Quiz


class Stage(TextChoices):
    NOT_STARTED = "not-started", _("Not started")
    STARTED = "started", _("Started")
    DONE = "done", _("Done")


class Step(TextChoices):
    CHECK_BEFORE = "check-before", _("Check before")
    GAME = "game", _("Game")
    CHECK_AFTER = "check-after", _("Check after")
    PRACTICE = "practice", _("Practice")


STEPS = {
    Assignment.Kind.GAME: [Step.GAME],
    Assignment.Kind.LESSON: [Step.CHECK_BEFORE, Step.GAME, Step.CHECK_AFTER],
    Assignment.Kind.PRACTICE: [Step.PRACTICE],
}
QUIZ_AT = {
    Step.CHECK_BEFORE: Quiz.Purpose.BEFORE,
    Step.CHECK_AFTER: Quiz.Purpose.AFTER,
    Step.PRACTICE: Quiz.Purpose.PRACTICE,
}


@dataclass
class Progress:
    assignment: Assignment
    student: User
    games: list[GameSession] = field(default_factory=list)
    """The one at which they last sat down comes first."""
    quizzes: dict[str, Quiz] = field(default_factory=dict)
    """By purpose."""
    extended_to: datetime | None = None
    credited_at: datetime | None = None

    @property
    def due_at(self) -> datetime:
        return max(self.assignment.due_at, self.extended_to or self.assignment.due_at)

    @property
    def is_past_due(self) -> bool:
        return self.due_at < timezone.now()

    @property
    def finished(self) -> list[GameSession]:
        """Not one that stand-ins and timeouts played from start to end."""
        return [game for game in self.games if self._is_over(game) and self._own(game).has_played]

    @property
    def current_game(self) -> GameSession | None:
        return self.games[0] if self.games and not self._is_over(self.games[0]) else None

    @property
    def opponents(self) -> list[Player]:
        players = self.current_game.players.all() if self.current_game else ()
        return [player for player in players if player.user_id != self.student.pk]

    @property
    def has_partner(self) -> bool:
        """Whether the game waits on a person at another seat. Teammates never hold it up."""
        players = self.current_game.players.all() if self.current_game else ()
        own_seats = {player.seat for player in players if player.user_id == self.student.pk}
        return any(player.user_id and player.seat not in own_seats for player in players)

    @property
    def is_awaited(self) -> bool:
        """They were seated with classmates during the first questions, and are now free to come."""
        game = self.current_game
        if game is None or game.is_saved or self.step == Step.CHECK_BEFORE:
            return False
        return self.has_partner and not self._own(game).has_played

    @property
    def has_taken_part(self) -> bool:
        """Being given a seat is not enough."""
        has_played = any(self._own(game).has_played for game in self.games)
        return has_played or bool(self.quizzes or self.credited_at)

    @property
    def step(self) -> Step | None:
        """The first that is still to do."""
        return next((step for step, at in self._steps_done.items() if at is None), None)

    @property
    def stage(self) -> Stage:
        if self.step is None:
            return Stage.DONE
        return (
            Stage.STARTED if self.games or self.quizzes or self.credited_at else Stage.NOT_STARTED
        )

    @property
    def needs_attention(self) -> bool:
        return self.stage != Stage.DONE or self.current_game is not None

    @property
    def was_late(self) -> bool:
        times = self._steps_done.values()
        return self.step is None and any(at and at > self.due_at for at in times)

    @property
    def _steps_done(self) -> dict[Step, datetime | None]:
        times = {
            step: self.quizzes[purpose].finished_at
            for step, purpose in QUIZ_AT.items()
            if purpose in self.quizzes
        }
        ended = [self.credited_at, *(game.updated_at for game in self.finished)]
        times[Step.GAME] = min(filter(None, ended), default=None)
        return {step: times.get(step) for step in STEPS[self.assignment.kind]}

    def _is_over(self, game: GameSession) -> bool:
        return game.is_finished or self._own(game).is_out

    def _own(self, game: GameSession) -> Player:
        return next(each for each in game.players.all() if each.user_id == self.student.pk)


def progress_of(assignments: Iterable[Assignment], students: Iterable[User]) -> list[Progress]:
    """An entry for each assignment and each student who is set it, in a fixed number of queries."""
    assignments, students = list(assignments), list(students)
    chosen = _chosen([each for each in assignments if not each.is_for_everyone])
    progress = {
        (assignment.pk, student.pk): Progress(assignment, student)
        for assignment in assignments
        for student in students
        if assignment.is_for_everyone or student.pk in chosen[assignment.pk]
    }
    sessions = (
        GameSession.objects.filter(assigned__assignment__in=assignments, players__user__in=students)
        .distinct()
        .select_related("assigned")
        .prefetch_related(players_and_users())
        .defer("state")
    )
    players = [player for session in sessions for player in session.players.all()]
    for player in sorted(players, key=lambda each: each.pk, reverse=True):
        assignment_id = player.session.assigned.assignment_id
        if player.user_id and (work := progress.get((assignment_id, player.user_id))):
            work.games.append(player.session)
    for credit in GameCredit.objects.filter(assignment__in=assignments, student__in=students):
        if work := progress.get((credit.assignment_id, credit.student_id)):
            work.credited_at = credit.earned_at
    for quiz in Quiz.objects.filter(assignment__in=assignments, student__in=students):
        if quiz.assignment_id and (work := progress.get((quiz.assignment_id, quiz.student_id))):
            work.quizzes[quiz.purpose] = quiz
    for extension in Extension.objects.filter(assignment__in=assignments, student__in=students):
        if work := progress.get((extension.assignment_id, extension.student_id)):
            work.extended_to = extension.due_at
    return list(progress.values())


def _chosen(assignments: list[Assignment]) -> dict[UUID, set[UUID]]:
    chosen: dict[UUID, set[UUID]] = defaultdict(set)
    if not assignments:
        return chosen
    links = Assignment.chosen.through.objects.filter(assignment__in=assignments)
    for assignment_id, student_id in links.values_list("assignment", "user"):
        chosen[assignment_id].add(student_id)
    return chosen
