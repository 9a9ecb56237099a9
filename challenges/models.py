from datetime import timedelta
from typing import Self
from uuid import uuid4

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from classroom.models import Classroom, User
from games.choices import game_choices
from games.engine import AnyRuleset, Preset
from games.models import GameSession, Player
from games.rulesets import RULESETS
from lessons.models import KeepApart, Room


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def waiting(self) -> Self:
        """Unanswered and still allowed. It is worked out on reading, so nothing need close them."""
        in_a_lesson = User.objects.filter(classes__room__in=Room.objects.live())
        return (
            self.filter(
                status=Challenge.Status.OPEN,
                sent_at__gt=timezone.now() - Challenge.LAPSES_AFTER,
                classroom__allows_challenges=True,
                classroom__archived_at=None,
            )
            .filter(classroom__students=F("sender"))
            .filter(classroom__students=F("recipient"))
            .exclude(sender__in=in_a_lesson)
            .exclude(recipient__in=in_a_lesson)
        )

    def delivered(self) -> Self:
        """Between two who are kept apart, a challenge is never shown. It lapses like any other."""
        sender, recipient = models.OuterRef("sender"), models.OuterRef("recipient")
        rules = KeepApart.objects.filter(
            Q(first=sender, second=recipient) | Q(first=recipient, second=sender),
            classroom__archived_at=None,
        )
        return self.exclude(models.Exists(rules))


class Challenge(models.Model):
    """One student asks a classmate to play. It holds no words of theirs."""

    class Status(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    LAPSES_AFTER = timedelta(minutes=1)

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, "+")
    sender = models.ForeignKey(User, models.CASCADE, "challenges_sent")
    recipient = models.ForeignKey(User, models.CASCADE, "challenges_received")
    game = models.SlugField(choices=game_choices, db_index=False)
    options = models.JSONField(default=dict)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    session = models.OneToOneField(
        GameSession, models.CASCADE, related_name="+", null=True, blank=True
    )
    sent_at = models.DateTimeField(default=timezone.now)

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        ordering = ["sent_at"]
        constraints = [
            models.CheckConstraint(condition=~Q(sender=F("recipient")), name="challenge_another"),
        ]

    def __str__(self) -> str:
        return f"{self.sender} to {self.recipient}"

    @property
    def ruleset(self) -> AnyRuleset:
        return RULESETS[self.game]

    @property
    def preset(self) -> Preset | None:
        presets, resolve = self.ruleset.presets, self.ruleset.resolve_options
        return next((each for each in presets if resolve(each.options) == self.options), None)


class RematchAnswer(models.Model):
    """What a player has said to another game at a finished table. The first yes is the offer."""

    STANDS_FOR = timedelta(minutes=5)

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    is_yes = models.BooleanField()
    given_at = models.DateTimeField(default=timezone.now)
    next_game = models.ForeignKey(GameSession, models.CASCADE, "+", null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.player}: {'yes' if self.is_yes else 'no'}"
