from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.choices import game_choices
from games.faces import CardFace, card_face
from games.rulesets import RULESETS


class Term(models.Model):
    class Kind(models.TextChoices):
        ASSET = "asset", _("Things to protect")
        DEFENSE = "defense", _("Defenses")
        THREAT = "threat", _("Threats")

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=80)
    kind = models.CharField(max_length=16, choices=Kind)
    definition = models.TextField()
    example = models.TextField()
    eased_by = models.ManyToManyField(
        "self",
        symmetrical=False,
        related_name="eases",
        blank=True,
        help_text="Defenses that help in real life, though no game pairs them with it.",
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("lessons:term", args=[self.slug])


class CardTerm(models.Model):
    """A term that a card teaches. Evidence about a card counts towards its main term."""

    game = models.SlugField(choices=game_choices, db_index=False)
    card = models.SlugField(db_index=False)
    term = models.ForeignKey(Term, models.CASCADE, "cards")
    is_main = models.BooleanField()

    class Meta:
        ordering = ["-is_main", "id"]
        constraints = [
            models.UniqueConstraint(fields=["game", "card", "term"], name="card_term_once"),
            models.UniqueConstraint(
                fields=["game", "card"], condition=models.Q(is_main=True), name="one_main_term"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game}/{self.card}: {self.term}"

    @property
    def face(self) -> CardFace:
        return card_face(RULESETS[self.game], self.card)


class PairNote(models.Model):
    """Why a defense stops a threat, and how a teacher might show it."""

    attack = models.ForeignKey(Term, models.CASCADE, "stopped_by")
    defense = models.ForeignKey(Term, models.CASCADE, "stops")
    explanation = models.TextField()
    activity = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["attack", "defense"], name="one_note_per_pair"),
        ]

    def __str__(self) -> str:
        return f"{self.attack} / {self.defense}"


class Story(models.Model):
    """Something that might happen in real life, for the question “What is it?”."""

    game = models.SlugField(choices=game_choices, db_index=False)
    slug = models.SlugField(db_index=False)
    card = models.SlugField(db_index=False, help_text="The design of the threat that it is about.")
    text = models.TextField()
    explanation = models.TextField()

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "stories"
        constraints = [models.UniqueConstraint(fields=["game", "slug"], name="story_once")]

    def __str__(self) -> str:
        return f"{self.game}/{self.slug}"
