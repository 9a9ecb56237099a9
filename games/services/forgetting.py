"""Taking a person out of their games, for good."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from classroom.models import User
from games.bots import BOTS
from games.choices import DEFAULT_BOT
from games.models import FormerPlayer, GameSession, MoveRecord, Player
from games.services.ledger import changing
from games.services.seats import leave_game
from games.updates import read_players


def games_of(user: User) -> QuerySet[GameSession]:
    """Those that they have left too."""
    seats, left = user.players.all(), FormerPlayer.objects.filter(user=user)
    ids = {*seats.values_list("session", flat=True), *left.values_list("session", flat=True)}
    return GameSession.objects.filter(pk__in=ids)


@transaction.atomic
def forget_player(session_id: UUID, user: User) -> None:
    """A game that nobody else had a part in is deleted. In any other, their seat loses its name."""
    people = [
        Player.objects.filter(session=session_id, user__isnull=False),
        FormerPlayer.objects.filter(session=session_id),
    ]
    if not any(each.exclude(user=user).exists() for each in people):
        GameSession.objects.filter(pk=session_id).delete()
        return
    leave_game(session_id, user, BOTS[DEFAULT_BOT])
    with changing(session_id) as game:
        # A turn's length would show that they had extra time.
        game.session.players.filter(user=user).update(user=None, turn_seconds=0, stand_in="")
        game.session.former_players.filter(user=user).delete()
        MoveRecord.objects.filter(session=session_id, actor=user).update(actor=None, hinted=False)
        game.players = read_players(game.session)
