"""The games of a lesson, as a teacher needs to see them. Only public facts are read."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby
from uuid import UUID

from django.db.models import prefetch_related_objects
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import GameSession, Player, players_and_users
from games.presence import Absence, absences
from games.waiting import bots_by_seat, waiting_for
from lessons.models import Room
from liveboard.pupils import Pupil

IDLE_AFTER = timedelta(seconds=60)
"""For one person. A team, which must talk, has twice that."""
LEEWAY = 0.2
"""The share of a game by which a table may trail the clock before it is called behind."""


@dataclass(frozen=True)
class Sitter:
    player: Player
    absence: Absence | None
    is_elsewhere: bool
    """Away from the table, but on another page: finishing the first questions, perhaps."""


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    sitters: list[Sitter]
    score: int
    is_to_move: bool


@dataclass(frozen=True)
class Table:
    session: GameSession
    seats: list[Seat]
    round_cap: int
    progress: float
    idle_minutes: int
    is_behind: bool
    seconds_a_turn: int | None
    """What the bell leaves for each turn, in a game with a limit on its rounds."""

    @property
    def number(self) -> int:
        return self.session.assigned.number

    @property
    def percent(self) -> int:
        return round(100 * self.progress)

    @property
    def has_classmates(self) -> bool:
        return sum(bool(each.player.user_id) for seat in self.seats for each in seat.sitters) > 1

    @property
    def has_offline(self) -> bool:
        sitters = (each for seat in self.seats for each in seat.sitters if not each.is_elsewhere)
        return any(each.absence in {Absence.OFFLINE, Absence.GONE} for each in sitters)


def read_tables(pupils: Sequence[Pupil], room: Room | None) -> list[Table]:
    """Each student's latest game, unless it was over before this lesson."""
    since = room.opened_at if room else timezone.now() - Room.LONGEST_LESSON
    latest = [pupil.work.games[0] for pupil in pupils if pupil.work.games]
    shown = {game.pk for game in latest if not game.is_finished or game.updated_at > since}
    here = {pupil.student.pk for pupil in pupils if pupil.is_here}
    sessions = GameSession.objects.filter(pk__in=shown).select_related("assigned")
    ordered = list(sessions.order_by("assigned__number", "created_at"))
    prefetch_related_objects(ordered, players_and_users())
    return [_table(session, room, here) for session in ordered]


def _table(session: GameSession, room: Room | None, here: Container[UUID]) -> Table:
    ruleset, state = session.ruleset, session.load_match().state
    players = list(session.players.all())
    is_left_over, now = room is not None and room.inherited(session), timezone.now()
    is_active = session.status == GameSession.Status.ACTIVE and not is_left_over
    scores, progress = ruleset.scoreboard(state)
    if state.round_cap:
        progress = max(progress, (state.round - 1) / state.round_cap)
    owing = waiting_for(state.prompts, bots_by_seat(players)) if is_active else []
    absent = absences(players) if is_active else {}
    names = [_(name) for name in ruleset.seat_names]
    seats = [
        Seat(
            number=seat,
            name=names[seat] if names else "",
            sitters=[
                Sitter(player, absent.get(player), player in absent and player.user_id in here)
                for player in seated
            ],
            score=scores[seat],
            is_to_move=seat in owing,
        )
        for seat, seated in groupby(players, key=lambda player: player.seat)
    ]

    thinkers = [each for each in players if each.seat in owing and each not in absent]
    idle = now - max([session.updated_at, *(each.active_at for each in thinkers)])
    is_idle = bool(thinkers) and idle >= IDLE_AFTER * min(2, len(thinkers))
    bell_at = room.bell_at if room and is_active and not session.is_last_round else None
    turns_left = (state.round_cap - state.round + 1) * len(seats) if state.round_cap else 0
    started_at = max(session.created_at, room.opened_at) if room else now
    return Table(
        session=session,
        seats=seats,
        round_cap=state.round_cap,
        progress=1 if session.is_finished else progress,
        idle_minutes=idle // timedelta(minutes=1) if is_idle else 0,
        is_behind=bell_at is not None and progress + LEEWAY < _share_gone(started_at, bell_at),
        seconds_a_turn=_seconds_each(bell_at, turns_left) if bell_at and turns_left else None,
    )


def _share_gone(start: datetime, end: datetime) -> float:
    now = timezone.now()
    return 1 if now >= end else (now - start) / (end - start)


def _seconds_each(bell_at: datetime, turns: int) -> int:
    return max(0, int((bell_at - timezone.now()).total_seconds() / turns))
