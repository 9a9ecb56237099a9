"""A pretend class's tables at which nobody sits play slowly, to give the teacher a show."""

from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from games.bots import BOTS
from games.models import GameSession
from games.services.ledger import changing
from games.waiting import bots_by_seat

BETWEEN_TURNS = timedelta(seconds=6)
GIVEN_UP_AFTER = timedelta(minutes=1)


def due_a_turn() -> list[UUID]:
    now = timezone.now()
    games = GameSession.objects.filter(
        status=GameSession.Status.ACTIVE,
        updated_at__range=(now - GIVEN_UP_AFTER, now - BETWEEN_TURNS),
        players__user__is_pretend=True,
        players__held_since__isnull=False,
    )
    # With DISTINCT, SQLite would read every game there is, to have them in order.
    return list(set(games.order_by().values_list("pk", flat=True)))


def play_a_turn(session_id: UUID) -> None:
    with changing(session_id) as game:
        state, bots = game.match.state, bots_by_seat(game.players)
        people = [player for player in game.players if player.user_id]
        if game.session.status != GameSession.Status.ACTIVE or not all(p.stand_in for p in people):
            return
        first = next(prompt for prompt in state.prompts if prompt.seat not in bots)
        bot, began_in = BOTS[game.at_seat(first.seat)[0].stand_in], state.round
        while state.round == began_in and (
            prompt := next((each for each in state.prompts if each.seat == first.seat), None)
        ):
            game.play_as(bot, prompt)
