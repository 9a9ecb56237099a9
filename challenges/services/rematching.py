"""Agreeing on another game at a finished table."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext as _

from challenges.models import RematchAnswer
from challenges.rematch import Rematch, Stance, assignment_of, read_rematch
from challenges.services.claims import lock_students, turn_others_down
from games.models import GameSession, Player
from games.services.again import play_again, seat_again
from lessons.models import Assignment
from lessons.services.tables import start_table
from liveboard import attendance, news


class Reply(TextChoices):
    YES = "yes"
    """Offers or accepts. The game starts with the last yes that can come."""
    NO = "no"
    WITHDRAW = "withdraw"
    START = "start"
    """Now, with whoever has said yes. Bots take the other seats."""


@transaction.atomic
def reply(me: Player, said: Reply) -> Rematch:
    """Once the rematch has started with this player in it, no reply changes anything."""
    assignment = _lock(me.session)
    lock_students(*me.session.players.exclude(user=None).values_list("user", flat=True))
    rematch = read_rematch(me, assignment)
    if rematch.next_game:
        return rematch
    if not rematch.is_open and said in {Reply.YES, Reply.START}:
        raise ValidationError(_("There can be no rematch just now."))

    ready = rematch.who_is(Stance.READY)
    is_agreed = said == Reply.YES and ready and not rematch.who_is(Stance.DECIDING)
    if is_agreed or said == Reply.START:
        _start(rematch, ready)
    elif said == Reply.WITHDRAW:
        RematchAnswer.objects.filter(player=me).delete()
    else:
        _record(me, is_yes=said == Reply.YES)
    news.tell(player.user_id for player in rematch.players if player.user_id and player != me)
    return read_rematch(me, assignment)


def _lock(session: GameSession) -> Assignment | None:
    """An assignment's lock is pairing's too, so that nobody is seated twice."""
    if assignment := assignment_of(session):
        return Assignment.objects.select_for_update().get(pk=assignment.pk)
    GameSession.objects.select_for_update().only("pk").get(pk=session.pk)
    return None


def _start(rematch: Rematch, others: list[Player]) -> None:
    finished, assignment = rematch.me.session, rematch.assignment
    players = [rematch.me, *others]
    staying = [player.user for player in players if player.user]
    if assignment:
        seated = seat_again(finished.ruleset, rematch.players, staying, assignment.bot)
        session = start_table(assignment, seated)
    else:
        session = play_again(finished, staying)
    for player in players:
        _record(player, is_yes=True, next_game=session)
    turn_others_down(staying)
    attendance.call((each.user_id for each in others if each.user_id), session.get_absolute_url())


def _record(player: Player, *, is_yes: bool, next_game: GameSession | None = None) -> None:
    fields = {"is_yes": is_yes, "given_at": timezone.now(), "next_game": next_game}
    RematchAnswer.objects.update_or_create(player=player, defaults=fields)
