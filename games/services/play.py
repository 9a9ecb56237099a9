"""Starting games and making people's moves."""

import secrets
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from classroom import plain_sql
from classroom.models import User
from games import teams
from games.bots import BOTS, Bot, bots_for
from games.collection import collection_of
from games.engine import (
    AnyRuleset,
    BadOption,
    Deck,
    IllegalMove,
    Log,
    Match,
    Options,
    StaleMove,
)
from games.guidance import next_cue
from games.models import GameSession, Player
from games.services.ledger import Ledger
from games.updates import Update
from games.wording import word_reason

Occupant = User | Bot | Sequence[User]


class MoveRefused(Exception):
    """The move changed nothing. Its text is fit to show a player."""

    def __init__(self, detail: str, status: HTTPStatus) -> None:
        super().__init__(detail)
        self.status = status


def clean_options(ruleset: AnyRuleset, options: Mapping[str, object], seats: int) -> Options:
    try:
        return ruleset.resolve_options(options, seats)
    except BadOption as error:
        raise ValidationError({"options": _(error.template).format_map(error.fields)}) from error


def check_bot(ruleset: AnyRuleset, bot: Bot, *, field: str) -> None:
    if bot not in bots_for(ruleset):
        message = _("%(bot)s does not play %(game)s.")
        raise ValidationError({field: message % {"bot": _(bot.name), "game": _(ruleset.name)}})


@transaction.atomic
def start_game(
    ruleset: AnyRuleset,
    seated: Sequence[Occupant],
    *,
    options: Mapping[str, object] | None = None,
    hints: bool = False,
    seed: int | None = None,
    shuffle: UUID | None = None,
    turn_seconds: Mapping[UUID, int] | None = None,
) -> GameSession:
    """Deal, and let the bots play until a person is asked.

    Live games leave `seed` out, unless several are dealt alike; those share a `shuffle`.
    """
    seats, log = len(seated), Log()
    options = clean_options(ruleset, options or {}, seats)
    session = GameSession(game=ruleset.slug, options=options, hints=hints, shuffle=shuffle)
    players = [player for seat, who in enumerate(seated) for player in _seat(session, seat, who)]
    for player in players:
        if turn_seconds and player.user_id:
            player.turn_seconds = turn_seconds.get(player.user_id, 0)
    leaders = [player for player in players if player.in_control]
    decks = [_deck_of(each, ruleset) for each in leaders] if ruleset.takes_decks(options) else []
    seed = secrets.randbits(64) if seed is None else seed
    match = Match.start(ruleset, seats=seats, options=options, seed=seed, log=log, decks=decks)
    session.state = match.dump()
    session.save()
    game = Ledger(session, Player.objects.bulk_create(players), match)
    game.record(log)
    return game.commit().session


@transaction.atomic
def make_move(player: Player, prompt_id: int, move_id: str, known: Update | None = None) -> Update:
    """Make a person's move and the bots' replies, all or nothing. A resent move applies once."""
    game, log = Ledger.lock(player.session_id, known), Log()
    session = game.session
    me = next((each for each in game.players if each == player), None)
    if me is None:
        raise MoveRefused(_("You have left this game."), HTTPStatus.CONFLICT)
    cued = next_cue(session, game.match)
    try:
        game.match.play(me.seat, prompt_id, move_id, log)
    except StaleMove:
        if session.moves.filter(prompt=prompt_id, seat=me.seat, move=move_id).exists():
            return game.update
        raise MoveRefused(_("The game has moved on."), HTTPStatus.CONFLICT) from None
    except IllegalMove as error:
        detail = word_reason(session.ruleset, error.reason)
        raise MoveRefused(detail, HTTPStatus.BAD_REQUEST) from None
    if cued and (prompt_id, move_id) != (cued.prompt.id, cued.move.id):
        raise MoveRefused(_(cued.say), HTTPStatus.BAD_REQUEST)
    team = teams.team_at(game.players, me.seat)
    _check_may_move(session, me, team)

    if me.held_since is not None:
        me.come_back()
    if newcomers := [each for each in game.at_seat(me.seat) if not each.has_played]:
        for each in newcomers:
            each.has_played = True
        plain_sql.update(Player, newcomers, ["has_played"]).run()
    game.record_move(
        log,
        prompt=prompt_id,
        seat=me.seat,
        move=move_id,
        actor_id=me.user_id,
        hinted=session.hints or me.helped_in_round == session.round,
        by_team=bool(team),
    )
    return game.commit()


def _check_may_move(session: GameSession, me: Player, team: Sequence[Player]) -> None:
    if session.status == GameSession.Status.PAUSED:
        raise MoveRefused(_("The game is paused."), HTTPStatus.CONFLICT)
    if team and (holder := teams.controller(team)) != me:
        message = _("%(name)s makes your team's moves just now. Propose yours instead.")
        raise MoveRefused(message % {"name": holder.short_name}, HTTPStatus.CONFLICT)


def _seat(session: GameSession, seat: int, who: Occupant) -> list[Player]:
    if isinstance(who, Bot):
        return [Player(session=session, seat=seat, bot=who.slug)]
    return [
        Player(session=session, seat=seat, user=user, in_control=index == 0)
        for index, user in enumerate([who] if isinstance(who, User) else who)
    ]


def _deck_of(player: Player, ruleset: AnyRuleset) -> Deck | None:
    if player.user is None:
        return BOTS[player.bot].deck
    return collection_of(player.user, ruleset).playable_deck
