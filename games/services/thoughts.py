"""The moves that a commit leaves owed, while a bot thinks about them in another process."""

import secrets
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.bots import BOTS
from games.engine import Move
from games.models import GameSession
from games.services.ledger import UNDERSTUDY, Ledger, changing
from games.thinking.puzzle import Puzzle
from games.updates import Update
from games.waiting import bots_by_seat, owed_by_bot

TIME_TO_DELIVER = timedelta(seconds=0.25)
"""Thinking stops this long before the move is due."""


class OwedMove(NamedTuple):
    session_id: UUID
    revision: int
    prompt_id: int


def owed_in(update: Update) -> tuple[OwedMove, Puzzle] | None:
    """It makes no query."""
    session = update.session
    if session.bot_due_at is None:
        return None
    match, bots = session.load_match(), bots_by_seat(update.players)
    prompt = owed_by_bot(match.state.prompts, bots)
    if prompt is None or not BOTS[bots[prompt.seat]].searches:
        return None
    puzzle = Puzzle(
        game=session.game,
        bot=bots[prompt.seat],
        view=match.view(prompt.seat),
        moves=match.ruleset.moves(match.state, prompt),
        seed=secrets.randbits(64),
        stop_at=(session.bot_due_at - TIME_TO_DELIVER).timestamp(),
    )
    return OwedMove(session.pk, session.revision, prompt.id), puzzle


@transaction.atomic
def play_owed(owed: OwedMove, move: Move | None) -> None:
    """With no move, the bot plays without search. If the game has moved on, nothing happens."""
    try:
        game = Ledger.lock(owed.session_id)
    except GameSession.DoesNotExist:
        return
    prompt = game.prompt_in_thought
    if prompt and (game.session.revision, prompt.id) == (owed.revision, owed.prompt_id):
        if move:
            game.play_for(prompt, move)
        else:
            game.play_as(UNDERSTUDY, prompt)
        game.commit()


def overdue() -> list[UUID]:
    """Games whose thinker was lost with the process that was waiting for it."""
    games = GameSession.objects.filter(bot_due_at__lte=timezone.now())
    return list(games.order_by().values_list("pk", flat=True))


def play_overdue(session_id: UUID) -> None:
    with changing(session_id) as game:
        due_at, prompt = game.session.bot_due_at, game.prompt_in_thought
        if prompt and due_at and due_at <= timezone.now():
            game.play_as(UNDERSTUDY, prompt)
