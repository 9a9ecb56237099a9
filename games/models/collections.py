"""What a player owns in a game whose cards can be collected. A balance is never stored."""

from django.db import models
from django.utils import timezone

from classroom.models import Classroom, User
from games.choices import game_choices
from games.models.sessions import GameSession


class Earning(models.Model):
    """Bytes from one finished game. They outlast the game's record."""

    owner = models.ForeignKey(User, models.CASCADE, "earnings")
    game = models.SlugField(choices=game_choices, db_index=False)
    session = models.ForeignKey(GameSession, models.SET_NULL, "+", null=True, db_index=False)
    amount = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["session", "owner"], name="paid_once")]

    def __str__(self) -> str:
        return f"{self.amount} bytes"


class Unlock(models.Model):
    owner = models.ForeignKey(User, models.CASCADE, "unlocks", db_index=False)
    game = models.SlugField(choices=game_choices, db_index=False)
    card = models.SlugField(db_index=False)
    price = models.PositiveIntegerField(help_text="What was paid, whatever it costs today.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "game", "card"], name="unlocked_once"),
        ]

    def __str__(self) -> str:
        return f"{self.game}/{self.card}"


class ClassUnlock(models.Model):
    """While it exists, the class's students may use every card of the game."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, "unlocks", db_index=False)
    game = models.SlugField(choices=game_choices, db_index=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "game"], name="class_unlocked_once"),
        ]

    def __str__(self) -> str:
        return f"{self.game} for {self.classroom}"


class SavedDeck(models.Model):
    owner = models.ForeignKey(User, models.CASCADE, "decks", db_index=False)
    game = models.SlugField(choices=game_choices, db_index=False)
    cards = models.JSONField(help_text="The number of copies, by card.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "game"], name="one_deck_each")]

    def __str__(self) -> str:
        return f"{self.owner}'s {self.game} deck"
