"""Pauses, last rounds and turn timers."""

import logging
from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from games import presence
from games.clocks import idle_move
from games.models import GameSession, Player
from games.services import rehearsal, thoughts
from games.services.ledger import changing
from games.services.seats import stop_clock_of_absent

Status = GameSession.Status

logger = logging.getLogger(__name__)


def pause(session_id: UUID, until: datetime, *, save: bool = False) -> None:
    """Every pause has an end, so no game is left waiting for a teacher. A saved game stays so."""
    with changing(session_id) as game:
        session = game.session
        if not session.is_finished and not session.is_saved:
            session.status, session.paused_until, session.is_saved = Status.PAUSED, until, save
            if save:
                session.updated_at = timezone.now()


def resume(session_id: UUID) -> None:
    """Nobody counts as idle for the time that the game stood still."""
    with changing(session_id) as game:
        if not game.session.is_finished:
            game.session.updated_at = timezone.now()
            game.session.unpause()


def call_last_round(session_id: UUID) -> None:
    with changing(session_id) as game:
        if not game.session.is_finished:
            game.session.is_last_round = True
            game.match.state.round_cap = game.match.state.round


def set_timers(session_id: UUID, turn_seconds: Mapping[UUID, int]) -> None:
    """By user; anyone left out is untimed. A changed time starts that turn's clock again."""
    with changing(session_id) as game:
        for player in game.players:
            seconds = turn_seconds.get(player.user_id, 0) if player.user_id else 0
            if seconds != player.turn_seconds:
                player.turn_seconds = seconds
                for seated in game.at_seat(player.seat):
                    seated.deadline_at = None
                    seated.save(update_fields=["turn_seconds", "deadline_at"])


def keep_time() -> None:
    """End the pauses, turns and thoughts that are over, and stop the clocks of the absent."""
    for chore, session_id in _chores():
        try:
            chore(session_id)
        except Exception:  # one broken game must not stop every other clock
            logger.exception("Could not keep time for game %s", session_id)


def _chores() -> list[tuple[Callable[[UUID], None], UUID]]:
    now = timezone.now()
    lapsed = GameSession.objects.filter(paused_until__lte=now).values_list("pk", flat=True)
    chores: list[tuple[Callable[[UUID], None], UUID]] = [(_end_pause, each) for each in lapsed]
    chores += [(rehearsal.play_a_turn, each) for each in rehearsal.due_a_turn()]
    chores += [(thoughts.play_overdue, each) for each in thoughts.overdue()]
    timed: dict[UUID, list[Player]] = defaultdict(list)
    for player in Player.objects.filter(deadline_at__isnull=False).order_by():
        timed[player.session_id].append(player)
    for session_id, players in timed.items():
        if presence.empty_seats(players):
            chores.append((stop_clock_of_absent, session_id))
        elif any(player.deadline_at and player.deadline_at <= now for player in players):
            chores.append((_end_late_turns, session_id))
    return chores


def _end_pause(session_id: UUID) -> None:
    with changing(session_id) as game:
        if game.session.paused_until and game.session.paused_until <= timezone.now():
            game.session.unpause()


def _end_late_turns(session_id: UUID) -> None:
    with changing(session_id) as game:
        state, now = game.match.state, timezone.now()
        late = {p.seat for p in game.players if p.deadline_at and p.deadline_at <= now}
        round_of_turn = state.round
        while state.round == round_of_turn and (
            owed := next((p for p in state.prompts if p.seat in late and not p.optional), None)
        ):
            move = idle_move(game.match.ruleset.moves(state, owed))
            game.play_for(owed, move, timed_out=True)
