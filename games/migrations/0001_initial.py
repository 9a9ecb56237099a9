import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.choices
import games.models.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="GameSession",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "purpose",
                    models.CharField(
                        choices=[
                            ("game", "A real game"),
                            ("tutorial", "A guided first game"),
                            ("retry", "Another try at a position"),
                        ],
                        default="game",
                        max_length=16,
                    ),
                ),
                ("game", models.SlugField(choices=games.choices.game_choices, db_index=False)),
                ("options", models.JSONField(default=dict)),
                ("hints", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "In progress"),
                            ("paused", "Paused"),
                            ("finished", "Finished"),
                        ],
                        default="active",
                        max_length=16,
                    ),
                ),
                ("paused_until", models.DateTimeField(blank=True, null=True)),
                (
                    "is_saved",
                    models.BooleanField(default=False, help_text="It is paused until another day."),
                ),
                (
                    "bot_due_at",
                    models.DateTimeField(
                        blank=True, help_text="A bot is thinking, and must move by then.", null=True
                    ),
                ),
                (
                    "is_last_round",
                    models.BooleanField(default=False, help_text="A teacher has called it."),
                ),
                (
                    "shuffle",
                    models.UUIDField(
                        blank=True,
                        help_text="Shared by games dealt alike, until all end.",
                        null=True,
                    ),
                ),
                (
                    "retried_at",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="The revision of that game from which this one starts.",
                        null=True,
                    ),
                ),
                ("state", games.models.fields.ExactJSONField()),
                ("round", models.PositiveSmallIntegerField(default=1)),
                (
                    "revision",
                    models.PositiveIntegerField(default=0, help_text="The number of moves made."),
                ),
                (
                    "version",
                    models.PositiveIntegerField(
                        default=0, help_text="Counts changes of every kind."
                    ),
                ),
                ("last_chance_revision", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "updated_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                (
                    "retry_of",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="retries",
                        to="games.gamesession",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at"],
            },
        ),
        migrations.CreateModel(
            name="FormerPlayer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_players",
                        to="games.gamesession",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Earning",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.SlugField(choices=games.choices.game_choices, db_index=False)),
                ("amount", models.PositiveIntegerField()),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="earnings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.gamesession",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MoveRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.PositiveIntegerField()),
                ("prompt", models.PositiveIntegerField(null=True)),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("move", models.CharField(blank=True, max_length=100)),
                (
                    "hinted",
                    models.BooleanField(
                        default=False,
                        help_text="Hints were on, or the actor was helped earlier in the round.",
                    ),
                ),
                ("timed_out", models.BooleanField(default=False)),
                (
                    "by_team",
                    models.BooleanField(
                        default=False, help_text="The actor moved for teammates too."
                    ),
                ),
                ("format", models.PositiveSmallIntegerField()),
                ("events", games.models.fields.ExactJSONField()),
                ("chances", games.models.fields.ExactJSONField()),
                (
                    "snapshot",
                    models.BinaryField(help_text="The saved game after the move: JSON, deflated."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "actor",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="moves",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.gamesession",
                    ),
                ),
            ],
            options={
                "ordering": ["revision"],
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "bot",
                    models.SlugField(blank=True, choices=games.choices.bot_choices, db_index=False),
                ),
                (
                    "is_out",
                    models.BooleanField(
                        default=False, help_text="Finished, while the others play on."
                    ),
                ),
                (
                    "in_control",
                    models.BooleanField(default=True, help_text="Commits the moves of the seat."),
                ),
                ("is_away", models.BooleanField(default=False)),
                (
                    "active_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="When they last voted, came, went or were given control.",
                    ),
                ),
                ("vote_prompt", models.PositiveIntegerField(blank=True, null=True)),
                ("vote_move", models.CharField(blank=True, max_length=100)),
                (
                    "has_played",
                    models.BooleanField(
                        default=False, help_text="They, or their team, have moved."
                    ),
                ),
                (
                    "stand_in",
                    models.SlugField(blank=True, choices=games.choices.bot_choices, db_index=False),
                ),
                (
                    "held_since",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="The revision from which the seat is kept for them.",
                        null=True,
                    ),
                ),
                (
                    "helped_in_round",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The last in which a move was made for them."
                    ),
                ),
                (
                    "turn_seconds",
                    models.PositiveSmallIntegerField(default=0, help_text="0 is no timer."),
                ),
                ("deadline_at", models.DateTimeField(blank=True, null=True)),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="games.gamesession",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="players",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["seat", "id"],
            },
        ),
        migrations.CreateModel(
            name="SavedDeck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.SlugField(choices=games.choices.game_choices, db_index=False)),
                ("cards", models.JSONField(help_text="The number of copies, by card.")),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="decks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Unlock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.SlugField(choices=games.choices.game_choices, db_index=False)),
                ("card", models.SlugField(db_index=False)),
                (
                    "price",
                    models.PositiveIntegerField(
                        help_text="What was paid, whatever it costs today."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="unlocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ClassUnlock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.SlugField(choices=games.choices.game_choices, db_index=False)),
                (
                    "classroom",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="unlocks",
                        to="classroom.classroom",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("classroom", "game"), name="class_unlocked_once"
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="gamesession",
            index=models.Index(
                condition=models.Q(("paused_until__isnull", False)),
                fields=["paused_until"],
                name="games_with_paused_until",
            ),
        ),
        migrations.AddIndex(
            model_name="gamesession",
            index=models.Index(
                condition=models.Q(("bot_due_at__isnull", False)),
                fields=["bot_due_at"],
                name="games_with_bot_due_at",
            ),
        ),
        migrations.AddIndex(
            model_name="gamesession",
            index=models.Index(
                condition=models.Q(("shuffle__isnull", False)),
                fields=["shuffle"],
                name="games_with_shuffle",
            ),
        ),
        migrations.AddConstraint(
            model_name="earning",
            constraint=models.UniqueConstraint(fields=("session", "owner"), name="paid_once"),
        ),
        migrations.AddConstraint(
            model_name="moverecord",
            constraint=models.UniqueConstraint(
                fields=("session", "revision"), name="one_move_per_revision"
            ),
        ),
        migrations.AddConstraint(
            model_name="moverecord",
            constraint=models.UniqueConstraint(
                fields=("session", "prompt"), name="one_move_per_prompt"
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("deadline_at__isnull", False)),
                fields=["deadline_at"],
                name="games_with_deadline_at",
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("session", "user"), name="one_seat_each"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", None), ("bot", ""), _connector="OR"),
                name="person_or_bot",
            ),
        ),
        migrations.AddConstraint(
            model_name="saveddeck",
            constraint=models.UniqueConstraint(fields=("owner", "game"), name="one_deck_each"),
        ),
        migrations.AddConstraint(
            model_name="unlock",
            constraint=models.UniqueConstraint(
                fields=("owner", "game", "card"), name="unlocked_once"
            ),
        ),
    ]
