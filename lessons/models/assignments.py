from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models import Classroom, User
from games.choices import DEFAULT_BOT, bot_choices, game_choices
from games.engine import AnyRuleset
from games.models import GameSession
from games.rulesets import RULESETS


class Assignment(models.Model):
    """A game set for a class. Its settings are copied onto each game as that game starts."""

    class Opponents(models.TextChoices):
        CLASSMATES = "classmates", _("Classmates, paired as they arrive")
        BOT = "bot", _("A bot")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, "assignments")
    title = models.CharField(_("title"), max_length=100)
    game = models.SlugField(choices=game_choices, db_index=False)
    options = models.JSONField(default=dict, blank=True)
    seats = models.PositiveSmallIntegerField(_("players at a table"), default=2)
    opponents = models.CharField(
        _("students play against"), max_length=16, choices=Opponents, default=Opponents.CLASSMATES
    )
    bot = models.SlugField(
        _("bot"),
        choices=bot_choices,
        default=DEFAULT_BOT,
        db_index=False,
        help_text=_("It also takes any seat that no classmate fills."),
    )
    hints = models.BooleanField(
        _("light up the card that stops an attack"),
        default=False,
        help_text=_("Good for a first game. Hinted moves stay out of reports; quick checks count."),
    )
    due_at = models.DateTimeField(_("due"))
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        ordering = ["-due_at", "id"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("lessons:assignment", args=[self.pk])

    @property
    def ruleset(self) -> AnyRuleset:
        return RULESETS[self.game]

    @property
    def takes_decks(self) -> bool:
        return self.ruleset.takes_decks(self.ruleset.resolve_options(self.options))

    @property
    def is_past_due(self) -> bool:
        return self.due_at < timezone.now()


class AssignedGame(models.Model):
    """Deleting an assignment deletes this link alone: the game and its evidence stay."""

    session = models.OneToOneField(
        GameSession, models.CASCADE, primary_key=True, related_name="assigned"
    )
    assignment = models.ForeignKey(Assignment, models.CASCADE, "games")

    def __str__(self) -> str:
        return f"{self.session} for {self.assignment}"


class WaitingStudent(models.Model):
    """A student who is waiting for a classmate. Their page refreshes `seen_at` while it is open."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, "waiting")
    student = models.ForeignKey(User, models.CASCADE, "+")
    since = models.DateTimeField()
    seen_at = models.DateTimeField()

    class Meta:
        ordering = ["since"]
        constraints = [
            models.UniqueConstraint(fields=["assignment", "student"], name="waiting_once"),
        ]

    def __str__(self) -> str:
        return f"{self.student} for {self.assignment}"
