"""Votes and control within a team. They never change the game, or reach the other team."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from http import HTTPStatus

from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games import presence, teams
from games.models import GameSession, Player
from games.services.ledger import Ledger, announce, save_huddle
from games.services.play import MoveRefused
from games.updates import Update

IDLE_AFTER = timedelta(seconds=30)


class Handover(models.TextChoices):
    PASS = "pass"  # noqa: S105 (it is no password)
    TAKE = "take"
    LEAVE = "leave"
    RETURN = "return"


def vote(player: Player, prompt_id: int, move_id: str) -> Update:
    """Propose a move, or back one; "" withdraws. A player has one vote at a time."""
    with _huddle(player) as (update, _team, voter):
        offers = {offer.id: offer for offer in update.session.load_match().view(voter.seat).prompts}
        if prompt_id not in offers:
            raise MoveRefused(_("The game has moved on."), HTTPStatus.CONFLICT)
        if move_id and move_id not in {move.id for move in offers[prompt_id].moves}:
            raise MoveRefused(_("That is not one of your moves right now."), HTTPStatus.BAD_REQUEST)
        voter.vote_prompt, voter.vote_move, voter.is_away = prompt_id, move_id, False
    return update


def hand_over(player: Player, how: Handover) -> Update:
    with _huddle(player) as (update, team, me):
        holder = teams.controller(team)
        me.is_away = how is Handover.LEAVE
        if how in (Handover.PASS, Handover.LEAVE):
            if holder is me:
                teams.pass_control(team)
        elif holder.is_away:
            teams.give_control(team, me)
        elif how is Handover.TAKE and holder is not me:
            _check_idle(update.session, holder)
            teams.give_control(team, me)
    return update


def _check_idle(session: GameSession, holder: Player) -> None:
    is_owed = any(prompt.seat == holder.seat for prompt in session.load_match().state.prompts)
    is_idle = is_owed and timezone.now() - max(session.updated_at, holder.active_at) >= IDLE_AFTER
    if not is_idle and not presence.absences([holder]):
        message = _("Give %(name)s a little longer.") % {"name": holder.short_name}
        raise MoveRefused(message, HTTPStatus.CONFLICT)


@contextmanager
def _huddle(player: Player) -> Iterator[tuple[Update, list[Player], Player]]:
    """Lock the game, let the caller change its team, then save that and tell the teammates."""
    with transaction.atomic():
        game = Ledger.lock(player.session_id)
        team, update = teams.team_at(game.players, player.seat), game.update
        if player not in team:
            raise MoveRefused(_("You have no teammates in this game."), HTTPStatus.CONFLICT)
        me = team[team.index(player)]
        yield update, team, me
        me.active_at = timezone.now()
        save_huddle(team)
        game.session.version += 1
        game.session.save(update_fields=["version"])
        announce(update)
