from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models import User
from games.models import GameSession
from lessons.glossary import Pair
from lessons.models import Story, Term


class Status(models.TextChoices):
    NEEDS_HELP = "needs-help", _("Needs help")
    LEARNING = "learning", _("Learning")
    SECURE = "secure", _("Secure")
    TOO_LITTLE_EVIDENCE = "too-little-evidence", _("Too little evidence")


class QuickCheck(models.Model):
    """“Which card stops this?”, or with a story, “What is it?”.

    The answer leaves the server only once the check is closed.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    session = models.ForeignKey(GameSession, models.CASCADE, "checks", db_index=False)
    student = models.ForeignKey(User, models.CASCADE, "checks")
    number = models.PositiveSmallIntegerField()
    revision = models.PositiveIntegerField(help_text="The game's revision when it was asked.")
    attack_card = models.SlugField(db_index=False)
    defense_card = models.SlugField(db_index=False)
    story = models.ForeignKey(Story, models.PROTECT, "+", null=True, blank=True, db_index=False)
    options = models.JSONField()
    luck = models.FloatField(help_text="The probability of being right without knowing.")
    was_under_attack = models.BooleanField()
    hinted = models.BooleanField(default=False)
    chosen_card = models.SlugField(blank=True, db_index=False, help_text="Empty if skipped.")
    closed_at = models.DateTimeField(null=True, blank=True)
    awaits_collection = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["session", "student", "number"], name="check_asked_once"
            ),
        ]
        indexes = [
            models.Index(
                fields=["session"], condition=Q(awaits_collection=True), name="uncollected"
            ),
        ]

    def __str__(self) -> str:
        return f"What stops {self.attack_card}?"

    @property
    def answer_card(self) -> str:
        return self.attack_card if self.story_id else self.defense_card

    @property
    def is_correct(self) -> bool:
        return self.chosen_card == self.answer_card

    @property
    def earned_star(self) -> bool:
        return self.is_correct and not self.hinted


class Observation(models.Model):
    """One piece of evidence. It names cards, not terms, so that it outlives any remapping."""

    class Source(models.TextChoices):
        PLAY = "play", _("In play")
        CHECK = "check", _("Quick check")

    student = models.ForeignKey(User, models.CASCADE, "observations")
    session = models.ForeignKey(GameSession, models.CASCADE, "observations", db_index=False)
    source = models.CharField(max_length=8, choices=Source)
    revision = models.PositiveIntegerField()
    position = models.PositiveSmallIntegerField(help_text="Among a move's chances, or the checks.")
    game = models.SlugField(db_index=False)
    attack_card = models.SlugField(db_index=False)
    defense_card = models.SlugField(db_index=False)
    mixed_up_with = models.SlugField(blank=True, db_index=False)
    correct = models.BooleanField()
    luck = models.FloatField(help_text="The probability of being right without knowing.")
    occurred_at = models.DateTimeField()

    class Meta:
        ordering = ["occurred_at", "revision", "source", "position"]
        constraints = [
            models.UniqueConstraint(
                fields=["session", "student", "source", "revision", "position"],
                name="observed_once",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.attack_card}: {'taken' if self.correct else 'missed'}"


class Cursor(models.Model):
    """The revision up to which a game's chances have become observations."""

    session = models.OneToOneField(
        GameSession, models.CASCADE, primary_key=True, related_name="cursor"
    )
    revision = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.session_id} to {self.revision}"


class PairStat(models.Model):
    """A student's standing on one pair. It is always recomputed whole from their observations."""

    student = models.ForeignKey(User, models.CASCADE, "pair_stats", db_index=False)
    attack = models.ForeignKey(Term, models.PROTECT, "+")
    defense = models.ForeignKey(Term, models.PROTECT, "+")
    chances = models.PositiveIntegerField(help_text="In play and in quick checks, added up.")
    missed = models.PositiveIntegerField()
    check_chances = models.PositiveIntegerField()
    check_missed = models.PositiveIntegerField()
    mastery = models.FloatField()
    status = models.CharField(max_length=24, choices=Status)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["mastery", "attack_id", "defense_id"]
        constraints = [
            models.UniqueConstraint(
                fields=["student", "attack", "defense"], name="one_stat_per_pair"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.student}: {self.attack} / {self.defense}"

    @property
    def pair(self) -> Pair:
        return Pair(self.attack, self.defense)

    @property
    def pair_key(self) -> tuple[int, int]:
        return self.attack_id, self.defense_id

    @property
    def taken(self) -> int:
        return self.chances - self.missed

    @property
    def play_chances(self) -> int:
        return self.chances - self.check_chances

    @property
    def play_missed(self) -> int:
        return self.missed - self.check_missed
