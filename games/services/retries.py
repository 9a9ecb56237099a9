"""A second try at a position of a finished game."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from games.choices import DEFAULT_BOT
from games.engine import Log
from games.models import GameSession, Player
from games.replay.vantage import Vantage
from games.retrying import has_decision
from games.services.ledger import Ledger


@transaction.atomic
def start_retry(vantage: Vantage, revision: int) -> GameSession:
    """The viewer keeps their seat, and bots take the others. It replaces their last retry."""
    original, user = vantage.session, vantage.viewer
    if vantage.why_no_coach:
        raise ValidationError(vantage.why_no_coach)
    if not 0 <= revision <= original.revision:
        message = _("This game's positions run from 0 to %(last)d.")
        raise ValidationError({"at": message % {"last": original.revision}})
    match = original.moves.get(revision=revision).load_match(original.ruleset)
    if not has_decision(original.ruleset, match.state, vantage.seat):
        raise ValidationError({"at": _("You had no decision to make in that position.")})
    if original.is_last_round:  # or a short game would be compared with a whole one
        match.state.round_cap = original.load_match().state.round_cap

    GameSession.objects.filter(purpose=GameSession.Purpose.RETRY, players__user=user).delete()
    session = GameSession.objects.create(
        purpose=GameSession.Purpose.RETRY,
        retry_of=original,
        retried_at=revision,
        game=original.game,
        options=original.options,
        hints=original.hints,
        state=match.dump(),
    )
    bots = {each.seat: each.bot for each in vantage.seating.at(revision)}
    players = [
        Player(session=session, seat=seat, user=user)
        if seat == vantage.seat
        else Player(session=session, seat=seat, bot=bot or DEFAULT_BOT)
        for seat, bot in bots.items()
    ]
    game = Ledger(session, Player.objects.bulk_create(players), match)
    game.record(Log())
    return game.commit().session
