"""Starting games and making moves. Every move, by a person or a bot, is made here."""

import secrets
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any
from uuid import UUID

import msgspec
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.models import User
from games import teams
from games.bots import BOTS, Bot, bots_for
from games.bots.arena import MOVE_LIMIT, answer
from games.collection import collection_of
from games.engine import (
    AnyRuleset,
    BadOption,
    Deck,
    IllegalMove,
    Log,
    Match,
    Options,
    Rng,
    StaleMove,
)
from games.models import GameSession, MoveRecord, Player
from games.services.collecting import pay_out
from games.signals import game_advanced
from games.updates import Update, read_players
from games.waiting import owed_by_bot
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
) -> GameSession:
    """Deal, and let the bots play until a person is asked. Leave `seed` out of live games."""
    seats, log = len(seated), Log()
    options = clean_options(ruleset, options or {}, seats)
    session = GameSession(game=ruleset.slug, options=options, hints=hints)
    players = [player for seat, who in enumerate(seated) for player in _seat(session, seat, who)]
    leaders = [player for player in players if player.in_control]
    decks = [_deck_of(each, ruleset) for each in leaders] if ruleset.takes_decks(options) else []
    seed = secrets.randbits(64) if seed is None else seed
    match = Match.start(ruleset, seats=seats, options=options, seed=seed, log=log, decks=decks)
    moves = [_record(session, match, log), *_bot_moves(session, match, players)]
    _save(Update(session, players, moves), match)
    Player.objects.bulk_create(players)
    return session


@transaction.atomic
def make_move(player: Player, prompt_id: int, move_id: str) -> Update:
    """Make a person's move and the bots' replies, all or nothing. A resent move applies once."""
    session, players = lock_game(player.session_id)
    if player.user_id not in {each.user_id for each in players if each.pk == player.pk}:
        raise MoveRefused(_("You have left this game."), HTTPStatus.CONFLICT)
    match, log = session.load_match(), Log()
    try:
        match.play(player.seat, prompt_id, move_id, log)
    except StaleMove:
        if session.moves.filter(prompt=prompt_id, seat=player.seat, move=move_id).exists():
            return Update(session, players)
        raise MoveRefused(_("The game has moved on."), HTTPStatus.CONFLICT) from None
    except IllegalMove as error:
        detail = word_reason(session.ruleset, error.reason)
        raise MoveRefused(detail, HTTPStatus.BAD_REQUEST) from None
    if session.status == GameSession.Status.PAUSED:
        raise MoveRefused(_("The game is paused."), HTTPStatus.CONFLICT)
    team = teams.team_at(players, player.seat)
    if team and teams.controller(team) != player:
        message = _("%(name)s makes your team's moves just now. Propose yours instead.")
        raise MoveRefused(
            message % {"name": teams.controller(team).short_name}, HTTPStatus.CONFLICT
        )

    session.revision += 1
    own_move = _record(
        session,
        match,
        log,
        prompt=prompt_id,
        seat=player.seat,
        move=move_id,
        actor_id=player.user_id,
        hinted=session.hints,
        by_team=bool(team),
    )
    update = Update(session, players, [own_move, *_bot_moves(session, match, players)])
    if match.state.round != session.round:
        _rotate_control(players)
    _save(update, match)
    return update


@transaction.atomic
def give_seat_to_bot(session_id: UUID, user: User, bot: Bot) -> None:
    """The user leaves the game, and the others play on. A team needs no bot until it is empty."""
    session, players = lock_game(session_id)
    for leaver in (player for player in players if player.user_id == user.pk):
        if team := teams.team_at(players, leaver.seat):
            if leaver.in_control:
                teams.pass_control(team)
            team.remove(leaver)
            teams.give_control(team, teams.controller(team))
            Player.objects.bulk_update(team, teams.HUDDLE_FIELDS)
            leaver.delete()
        else:
            session.players.filter(pk=leaver.pk).update(user=None, bot=bot.slug)
    match, players = session.load_match(), read_players(session)
    _save(Update(session, players, _bot_moves(session, match, players)), match)


def announce(update: Update) -> None:
    transaction.on_commit(lambda: game_advanced.send_robust(GameSession, update=update))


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


def _rotate_control(players: Sequence[Player]) -> None:
    for seat in {player.seat for player in players}:
        if team := teams.team_at(players, seat):
            teams.pass_control(team)
            Player.objects.bulk_update(team, teams.HUDDLE_FIELDS)


def lock_game(session_id: UUID) -> tuple[GameSession, list[Player]]:
    # On SQLite this locks nothing, but the transaction already holds the only write lock.
    session = GameSession.objects.select_for_update().get(pk=session_id)
    return session, read_players(session)


def _bot_moves(
    session: GameSession, match: Match[Any, Any], players: Sequence[Player]
) -> list[MoveRecord]:
    bots = {player.seat: BOTS[player.bot] for player in players if player.bot}
    rng = Rng.seeded(secrets.randbits(64))
    records: list[MoveRecord] = []
    while prompt := owed_by_bot(match.state.prompts, bots):
        if len(records) == MOVE_LIMIT:
            raise RuntimeError(f"The bots in {session.pk} never stop being asked to move.")
        move, log = answer(match, prompt, bots[prompt.seat], rng), Log()
        match.play(prompt.seat, prompt.id, move.id, log)
        session.revision += 1
        records.append(
            _record(session, match, log, prompt=prompt.id, seat=prompt.seat, move=move.id)
        )
    return records


def _record(session: GameSession, match: Match[Any, Any], log: Log, **fields: Any) -> MoveRecord:
    return MoveRecord(
        session=session,
        revision=session.revision,
        format=match.ruleset.format,
        events=msgspec.to_builtins(log.events),
        chances=msgspec.to_builtins(log.chances),
        snapshot=MoveRecord.pack(match),
        **fields,
    )


def _save(update: Update, match: Match[Any, Any]) -> None:
    session = update.session
    session.state = match.dump()
    session.round = match.state.round
    session.updated_at = timezone.now()
    if match.state.outcome is not None:
        session.status = GameSession.Status.FINISHED
    peoples_seats = {player.seat for player in update.players if player.user_id}
    for move in update.moves:
        if any(chance.seat in peoples_seats for chance in move.load_chances()):
            session.last_chance_revision = move.revision
    session.save()
    MoveRecord.objects.bulk_create(update.moves)
    if match.state.outcome is not None:
        pay_out(session, update.players, dict(enumerate(match.state.outcome.bytes_earned)))
    elif leaving := [p for p in update.players if p.seat in match.state.retired and not p.is_out]:
        session.players.filter(seat__in=match.state.retired).update(is_out=True)
        pay_out(session, leaving, match.state.retired)
    announce(update)
