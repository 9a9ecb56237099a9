"""How far students have got with assignments. Finishing a game is what counts, not winning it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from classroom.models import User
from games.models import GameSession, Player
from lessons.models import Assignment


class Stage(TextChoices):
    NOT_STARTED = "not-started", _("Not started")
    STARTED = "started", _("Started")
    DONE = "done", _("Done")


@dataclass
class Progress:
    assignment: Assignment
    student: User
    games: list[GameSession] = field(default_factory=list)
    """Newest first."""

    @property
    def finished(self) -> list[GameSession]:
        return [game for game in self.games if self._is_over(game)]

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
    def stage(self) -> Stage:
        if self.finished:
            return Stage.DONE
        return Stage.STARTED if self.games else Stage.NOT_STARTED

    @property
    def needs_attention(self) -> bool:
        return self.stage != Stage.DONE or self.current_game is not None

    @property
    def was_late(self) -> bool:
        due_at = self.assignment.due_at
        return bool(self.finished) and all(game.updated_at > due_at for game in self.finished)

    def _is_over(self, game: GameSession) -> bool:
        players = game.players.all()
        return game.is_finished or any(p.is_out and p.user_id == self.student.pk for p in players)


def progress_of(assignments: Iterable[Assignment], students: Iterable[User]) -> list[Progress]:
    """One entry for each assignment and student, in a fixed number of queries."""
    assignments, students = list(assignments), list(students)
    sessions = (
        GameSession.objects.filter(assigned__assignment__in=assignments, players__user__in=students)
        .distinct()
        .select_related("assigned")
        .prefetch_related("players__user")
        .defer("state")
    )
    games: dict[tuple[UUID, UUID | None], list[GameSession]] = defaultdict(list)
    for session in sessions:
        for player in session.players.all():
            games[session.assigned.assignment_id, player.user_id].append(session)
    return [
        Progress(assignment, student, games[assignment.pk, student.pk])
        for assignment in assignments
        for student in students
    ]
