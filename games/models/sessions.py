import zlib
from typing import Any
from uuid import UUID, uuid4

import msgspec
from django.db import connection, models
from django.db.models import Q
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models import User
from games.bots import BOTS
from games.choices import bot_choices, game_choices
from games.engine import AnyRuleset, Chance, Event, Match, State
from games.models.fields import ExactJSONField
from games.rulesets import RULESETS


def _where_set(field: str) -> models.Index:
    """For a column that is nearly always null, so that other rows cost the index nothing."""
    is_set = Q((f"{field}__isnull", False))  # SQLite would not see through NOT (... IS NULL)
    return models.Index(fields=[field], condition=is_set, name=f"games_with_{field}")


class GameSession(models.Model):
    """One game. Only `games.services` writes to it."""

    class Status(models.TextChoices):
        ACTIVE = "active", _("In progress")
        PAUSED = "paused", _("Paused")
        FINISHED = "finished", _("Finished")

    class Purpose(models.TextChoices):
        """Only a real game gives evidence, quick checks or bytes."""

        GAME = "game", _("A real game")
        TUTORIAL = "tutorial", _("A guided first game")
        RETRY = "retry", _("Another try at a position")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    purpose = models.CharField(max_length=16, choices=Purpose, default=Purpose.GAME)
    game = models.SlugField(choices=game_choices, db_index=False)
    options = models.JSONField(default=dict)
    hints = models.BooleanField(default=False)
    status = models.CharField(max_length=16, choices=Status, default=Status.ACTIVE)
    paused_until = models.DateTimeField(null=True, blank=True)
    is_saved = models.BooleanField(default=False, help_text="It is paused until another day.")
    bot_due_at = models.DateTimeField(
        null=True, blank=True, help_text="A bot is thinking, and must move by then."
    )
    is_last_round = models.BooleanField(default=False, help_text="A teacher has called it.")
    shuffle = models.UUIDField(
        null=True,
        blank=True,
        help_text="Shared by games dealt alike, until all end.",
    )
    retry_of = models.ForeignKey("self", models.CASCADE, "retries", null=True, blank=True)
    retried_at = models.PositiveIntegerField(
        null=True, blank=True, help_text="The revision of that game from which this one starts."
    )
    state = ExactJSONField()
    round = models.PositiveSmallIntegerField(default=1)
    revision = models.PositiveIntegerField(default=0, help_text="The number of moves made.")
    version = models.PositiveIntegerField(default=0, help_text="Counts changes of every kind.")
    last_chance_revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["-created_at"]
        indexes = [_where_set(name) for name in ("paused_until", "bot_due_at", "shuffle")]

    def __str__(self) -> str:
        return f"{self.get_game_display()} ({self.get_status_display()})"

    def get_absolute_url(self) -> str:
        return reverse("games:table", args=[self.pk])

    @classmethod
    def lock_version(cls, pk: UUID) -> int | None:
        """Lock a game's row and read its version. It is plain SQL because every move asks."""
        lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT version FROM games_gamesession WHERE id = %s{lock}", [pk.hex])  # noqa: S608
            return next((version for (version,) in cursor.fetchall()), None)

    @property
    def ruleset(self) -> AnyRuleset:
        return RULESETS[self.game]

    @property
    def is_finished(self) -> bool:
        return self.status == self.Status.FINISHED

    @property
    def counts(self) -> bool:
        return self.purpose == self.Purpose.GAME

    def load_match(self) -> Match[Any, Any]:
        return Match.load(self.ruleset, self.state)

    def unpause(self) -> None:
        self.status, self.paused_until, self.is_saved = self.Status.ACTIVE, None, False

    def board_for(self, state: State, seat: int) -> Any:
        return self.as_shown(self.ruleset.board(state, seat))

    def as_shown(self, board: Any) -> Any:
        return self.ruleset.without_reveals(board) if self.shuffle else board


class Player(models.Model):
    """A person or a bot at a seat. Teammates may share a seat."""

    session = models.ForeignKey(GameSession, models.CASCADE, "players")
    seat = models.PositiveSmallIntegerField()
    user = models.ForeignKey(User, models.SET_NULL, "players", null=True, blank=True)
    bot = models.SlugField(choices=bot_choices, blank=True, db_index=False)
    is_out = models.BooleanField(default=False, help_text="Finished, while the others play on.")
    in_control = models.BooleanField(default=True, help_text="Commits the moves of the seat.")
    is_away = models.BooleanField(default=False)
    active_at = models.DateTimeField(
        default=timezone.now, help_text="When they last voted, came, went or were given control."
    )
    vote_prompt = models.PositiveIntegerField(null=True, blank=True)
    vote_move = models.CharField(max_length=100, blank=True)
    has_played = models.BooleanField(default=False, help_text="They, or their team, have moved.")
    stand_in = models.SlugField(choices=bot_choices, blank=True, db_index=False)
    held_since = models.PositiveIntegerField(
        null=True, blank=True, help_text="The revision from which the seat is kept for them."
    )
    helped_in_round = models.PositiveSmallIntegerField(
        default=0, help_text="The last in which a move was made for them."
    )
    turn_seconds = models.PositiveSmallIntegerField(default=0, help_text="0 is no timer.")
    deadline_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["seat", "id"]
        indexes = [_where_set("deadline_at")]
        constraints = [
            models.UniqueConstraint(fields=["session", "user"], name="one_seat_each"),
            models.CheckConstraint(condition=Q(user=None) | Q(bot=""), name="person_or_bot"),
        ]

    def __str__(self) -> str:
        if self.bot:
            return gettext(BOTS[self.bot].name)
        return str(self.user) if self.user else gettext("A former player")

    def come_back(self) -> None:
        self.stand_in, self.held_since, self.active_at = "", None, timezone.now()
        self.save(update_fields=["stand_in", "held_since", "active_at"])

    @property
    def short_name(self) -> str:
        return self.user.first_name if self.user and self.user.is_student else str(self)

    @property
    def avatar_url(self) -> str:
        if self.user:
            return self.user.avatar_url
        return static(f"games/bots/{self.bot}.svg" if self.bot else "games/art/anybody.svg")


def players_and_users() -> "models.Prefetch[str]":
    """For games, in one query. `players__user` would take two, and the second is slow to build."""
    return models.Prefetch("players", Player.objects.select_related("user"))


class FormerPlayer(models.Model):
    """Somebody who has left a seat, and so has seen its hand."""

    session = models.ForeignKey(GameSession, models.CASCADE, "former_players")
    user = models.ForeignKey(User, models.CASCADE, "+")
    seat = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"{self.user} in {self.session}"


class _Progress(msgspec.Struct):
    round: int


class _Snapshot(msgspec.Struct):
    """What every game saves alike, in every format."""

    state: _Progress


class MoveRecord(models.Model):
    """A move and all that it caused. Revision 0 is the deal, which answers no prompt."""

    session = models.ForeignKey(GameSession, models.CASCADE, "moves", db_index=False)
    revision = models.PositiveIntegerField()
    prompt = models.PositiveIntegerField(null=True)
    seat = models.PositiveSmallIntegerField(null=True)
    move = models.CharField(max_length=100, blank=True)
    actor = models.ForeignKey(User, models.SET_NULL, "moves", null=True, blank=True)
    hinted = models.BooleanField(
        default=False, help_text="Hints were on, or the actor was helped earlier in the round."
    )
    timed_out = models.BooleanField(default=False)
    by_team = models.BooleanField(default=False, help_text="The actor moved for teammates too.")
    format = models.PositiveSmallIntegerField()
    events = ExactJSONField()
    chances = ExactJSONField()
    snapshot = models.BinaryField(help_text="The saved game after the move: JSON, deflated.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["revision"]
        constraints = [
            models.UniqueConstraint(fields=["session", "revision"], name="one_move_per_revision"),
            models.UniqueConstraint(fields=["session", "prompt"], name="one_move_per_prompt"),
        ]

    def __str__(self) -> str:
        return f"{self.revision}. {self.move or 'deal'}"

    @staticmethod
    def pack(match: Match[Any, Any]) -> bytes:
        packer = zlib.compressobj(wbits=13, memLevel=4)  # the default's tables dwarf a game
        return packer.compress(msgspec.json.encode(match.dump())) + packer.flush()

    def load_match(self, ruleset: AnyRuleset) -> Match[Any, Any]:
        return Match.load(ruleset, msgspec.json.decode(zlib.decompress(self.snapshot)))

    def load_round(self) -> int:
        """Far cheaper than loading the match."""
        return msgspec.json.decode(zlib.decompress(self.snapshot), type=_Snapshot).state.round

    def load_events(self, ruleset: AnyRuleset) -> list[Event]:
        events = self.events
        if self.format != ruleset.format:
            events = [ruleset.upgrade_event(event, self.format) for event in events]
        return msgspec.convert(events, list[Event])

    def load_chances(self) -> list[Chance]:
        return msgspec.convert(self.chances, list[Chance])
