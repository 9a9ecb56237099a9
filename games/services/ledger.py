"""What every change to a game goes through: the lock, the bots' replies, and the commit."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from classroom import plain_sql
from games import clocks, teams
from games.bots import BOTS, Bot
from games.bots.arena import MOVE_LIMIT, answer
from games.engine import Log, Match, Move, Prompt, Rng
from games.guidance import next_cue
from games.models import GameSession, MoveRecord, Player
from games.services.collecting import pay_out
from games.signals import game_advanced
from games.thinking.pool import POOL
from games.updates import Update, read_players
from games.waiting import bots_by_seat, deserves_thought, has_audience, owed_by_bot

THINKING_TIME = timedelta(seconds=1)
UNDERSTUDY = BOTS["skilled"]
"""It moves for a bot that searches, whenever there is no time or no process to search in."""


@dataclass
class Ledger:
    """A locked game, and the moves that have been made since it was locked."""

    session: GameSession
    players: list[Player]
    match: Match[Any, Any]
    moves: list[MoveRecord] = field(default_factory=list)

    @classmethod
    def lock(cls, session_id: UUID, known: Update | None = None) -> "Ledger":
        """If the game is still as `known` has it, nothing is read again."""
        if known and GameSession.lock_version(session_id) == known.session.version:
            session, players = copy(known.session), [copy(each) for each in known.players]
        else:
            # On SQLite this locks nothing, but the transaction already holds the only write lock.
            session = GameSession.objects.select_for_update().get(pk=session_id)
            players = read_players(session)
        return cls(session, players, session.load_match())

    def __post_init__(self) -> None:
        self._as_locked = vars(self.session).copy()  # so that only what changes is written

    @property
    def update(self) -> Update:
        return Update(self.session, self.players, self.moves)

    @property
    def prompt_in_thought(self) -> Prompt | None:
        """The one that the last commit left owed by a bot."""
        if self.session.bot_due_at is None:
            return None
        return owed_by_bot(self.match.state.prompts, bots_by_seat(self.players))

    def at_seat(self, seat: int) -> list[Player]:
        return [player for player in self.players if player.seat == seat]

    def record_move(self, log: Log, **fields: Any) -> None:
        """Note a move that has just been played on the match."""
        self.session.revision += 1
        self.record(log, **fields)

    def record(self, log: Log, **fields: Any) -> None:
        self.moves.append(
            MoveRecord(
                session=self.session,
                revision=self.session.revision,
                format=self.match.ruleset.format,
                events=msgspec.to_builtins(log.events),
                chances=msgspec.to_builtins(log.chances if self.session.counts else []),
                snapshot=MoveRecord.pack(self.match),
                **fields,
            )
        )

    def play_as(self, bot: Bot, prompt: Prompt) -> None:
        """At once, so never by search: the game is locked, and this may be the web process."""
        bot = UNDERSTUDY if bot.searches else bot
        self.play_for(prompt, answer(self.match, prompt, bot, Rng.seeded(secrets.randbits(64))))

    def play_for(self, prompt: Prompt, move: Move, *, timed_out: bool = False) -> None:
        """Make a move that is no person's work."""
        if len(self.moves) > MOVE_LIMIT:
            raise RuntimeError(f"The bots in {self.session.pk} never stop being asked to move.")
        current, log = self.match.state.round, Log()
        for player in self.at_seat(prompt.seat):
            if player.user_id and player.helped_in_round != current:
                player.helped_in_round = current
                player.save(update_fields=["helped_in_round"])
        self.match.play(prompt.seat, prompt.id, move.id, log)
        self.record_move(log, prompt=prompt.id, seat=prompt.seat, move=move.id, timed_out=timed_out)

    def commit(self) -> Update:
        """Let the bots reply, save it all, and tell the listeners."""
        session, state = self.session, self.match.state
        bots_may_move = session.status == GameSession.Status.ACTIVE and not self._follow_script()
        session.bot_due_at = self._let_bots_move() if bots_may_move else None
        is_new_round = state.round != session.round
        if is_new_round:
            self._rotate_control()
        self._save_session()
        plain_sql.insert(MoveRecord, self.moves).run()
        self._wind_clocks(is_new_round=is_new_round)
        if self.moves:
            self._settle()
        if session.is_finished and session.shuffle:
            transaction.on_commit(partial(_release_shuffle, session.shuffle))
        announce(update := self.update)
        return update

    def _let_bots_move(self) -> datetime | None:
        """Stop at a move that is left to a thinker, and say when it is due."""
        bots, is_watched = bots_by_seat(self.players), has_audience(self.players)
        while prompt := owed_by_bot(self.match.state.prompts, bots):
            bot = BOTS[bots[prompt.seat]]
            if bot.searches and is_watched and deserves_thought(self.match.ruleset, prompt):
                if self.session.bot_due_at and not self.moves:
                    return self.session.bot_due_at
                if POOL.has_room:
                    return timezone.now() + THINKING_TIME
            self.play_as(bot, prompt)
        return None

    def _follow_script(self) -> bool:
        """Play a tutorial on to its learner's next cue. Returns whether there is one."""
        while (cued := next_cue(self.session, self.match)) and not cued.say:
            self.play_for(cued.prompt, cued.move)
        return cued is not None

    def _rotate_control(self) -> None:
        for seat in {player.seat for player in self.players}:
            if team := teams.team_at(self.players, seat):
                teams.pass_control(team)
                save_huddle(team)

    def _save_session(self) -> None:
        session, state = self.session, self.match.state
        session.state, session.round = self.match.dump(), state.round
        if self.moves:
            session.updated_at = timezone.now()
        if state.outcome is not None:
            session.status = GameSession.Status.FINISHED
        peoples_seats = {player.seat for player in self.players if player.user_id}
        for move in self.moves:
            if any(chance.seat in peoples_seats for chance in move.load_chances()):
                session.last_chance_revision = move.revision
        session.version += 1
        changed = (name for name, was in self._as_locked.items() if vars(session)[name] is not was)
        plain_sql.update(GameSession, [session], changed).run()

    def _wind_clocks(self, *, is_new_round: bool) -> None:
        seats, movers = {each.seat for each in self.players}, {move.seat for move in self.moves}
        afresh = {seat for seat in seats if is_new_round or movers - {seat}}
        if changed := clocks.wind(self.session, self.players, self.match.state.prompts, afresh):
            plain_sql.update(Player, changed, ["deadline_at"]).run()

    def _settle(self) -> None:
        """With those whose game has just ended."""
        session, state = self.session, self.match.state
        if state.outcome is not None:
            self._pay(self.players, dict(enumerate(state.outcome.bytes_earned)))
        elif leaving := [p for p in self.players if p.seat in state.retired and not p.is_out]:
            for player in leaving:
                player.is_out = True
            session.players.filter(seat__in=state.retired).update(is_out=True)
            self._pay(leaving, state.retired)

    def _pay(self, players: Sequence[Player], by_seat: Mapping[int, int]) -> None:
        if self.session.counts:
            pay_out(self.session, players, by_seat)


@contextmanager
def changing(session_id: UUID) -> Iterator[Ledger]:
    with transaction.atomic():
        ledger = Ledger.lock(session_id)
        yield ledger
        ledger.commit()


def _release_shuffle(shuffle: UUID) -> None:
    """After the commit, or two games that end together might each see the other unfinished."""
    alike = GameSession.objects.filter(shuffle=shuffle)
    if not alike.exclude(status=GameSession.Status.FINISHED).exists():
        alike.update(shuffle=None, version=F("version") + 1)


def save_huddle(team: Sequence[Player]) -> None:
    plain_sql.update(Player, team, teams.HUDDLE_FIELDS).run()


def announce(update: Update) -> None:
    transaction.on_commit(lambda: game_advanced.send_robust(GameSession, update=update))
