import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0001_initial"),
        ("games", "0001_initial"),
        ("lessons", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="AssignmentTally",
            fields=[
                (
                    "assignment",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="tally",
                        serialize=False,
                        to="lessons.assignment",
                    ),
                ),
                ("assigned", models.PositiveIntegerField()),
                ("done", models.PositiveIntegerField()),
                (
                    "roster_digest",
                    models.BigIntegerField(help_text="Of its class, when it was counted."),
                ),
            ],
            options={
                "verbose_name_plural": "assignment tallies",
            },
        ),
        migrations.CreateModel(
            name="Cursor",
            fields=[
                (
                    "session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="cursor",
                        serialize=False,
                        to="games.gamesession",
                    ),
                ),
                ("revision", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="SchoolSummary",
            fields=[
                (
                    "school",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="summary",
                        serialize=False,
                        to="classroom.school",
                    ),
                ),
                (
                    "fitted",
                    models.JSONField(
                        default=dict, help_text="How hard its topics and questions are."
                    ),
                ),
                ("fitted_on", models.DateField(blank=True, null=True)),
                (
                    "remappings",
                    models.PositiveIntegerField(
                        default=0, help_text="A fit made before one is dropped."
                    ),
                ),
                ("roster_digest", models.BigIntegerField(default=0)),
                (
                    "as_of",
                    models.DateTimeField(
                        blank=True, help_text="Of its weeks and tallies.", null=True
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "school summaries",
            },
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "student",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="standing",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("version", models.PositiveBigIntegerField(default=0)),
                ("stale_since", models.DateTimeField(blank=True, null=True)),
                ("assessed_at", models.DateTimeField(blank=True, db_index=True, null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("stale_since__isnull", False)),
                        fields=["stale_since"],
                        name="stale_standing",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Observation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.SlugField(db_index=False)),
                ("attack_card", models.SlugField(blank=True, db_index=False)),
                ("defense_card", models.SlugField(blank=True, db_index=False)),
                ("term", models.SlugField(blank=True, db_index=False)),
                (
                    "revision",
                    models.PositiveIntegerField(help_text="The move after which it came up."),
                ),
                (
                    "origin",
                    models.CharField(
                        help_text="Its check, or its move and place there.", max_length=48
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("attack-to-defense", "Which defense stops this attack?"),
                            ("defense-to-attack", "Which attack does this defense stop?"),
                            ("story-to-defense", "What helps in this story?"),
                            ("story-to-term", "What is happening in this story?"),
                            ("term-to-meaning", "What does this term mean?"),
                            ("picture", "Which picture shows this?"),
                        ],
                        help_text="Empty in play.",
                        max_length=24,
                    ),
                ),
                ("story", models.SlugField(blank=True, db_index=False)),
                ("correct", models.BooleanField()),
                (
                    "mixed_up_with",
                    models.CharField(blank=True, help_text="The wrong option.", max_length=120),
                ),
                (
                    "luck",
                    models.FloatField(help_text="The probability of being right without knowing."),
                ),
                ("occurred_at", models.DateTimeField()),
                (
                    "session",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="observations",
                        to="games.gamesession",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="observations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["occurred_at", "origin"],
                "constraints": [
                    models.UniqueConstraint(fields=("session", "origin"), name="observed_once"),
                    models.UniqueConstraint(
                        condition=models.Q(("session", None)),
                        fields=("origin",),
                        name="observed_once_in_quiz",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="PairStat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "chances",
                    models.PositiveIntegerField(
                        default=0, help_text="In play and checks, added up."
                    ),
                ),
                ("missed", models.PositiveIntegerField(default=0)),
                ("check_chances", models.PositiveIntegerField(default=0)),
                ("check_missed", models.PositiveIntegerField(default=0)),
                (
                    "latest_answers",
                    models.JSONField(default=list, help_text="Whether each was right, in order."),
                ),
                (
                    "mastery",
                    models.FloatField(help_text="The probability that the student knows it."),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("needs-help", "Needs help"),
                            ("learning", "Learning"),
                            ("secure", "Secure"),
                            ("too-little-evidence", "Too little evidence"),
                        ],
                        max_length=24,
                    ),
                ),
                ("game", models.SlugField(db_index=False, help_text="Where it was last met.")),
                (
                    "mix_ups",
                    models.JSONField(
                        default=list, help_text="Each is a term, and a wrong answer to it."
                    ),
                ),
                ("attack", models.SlugField(db_index=False)),
                ("defense", models.SlugField(db_index=False)),
                ("attack_card", models.SlugField(db_index=False)),
                ("defense_card", models.SlugField(db_index=False)),
                (
                    "secured_on",
                    models.DateField(blank=True, help_text="When it was first secure.", null=True),
                ),
                ("due_on", models.DateField(help_text="When practice next brings it back.")),
                (
                    "student",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pair_stats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["mastery", "attack", "defense"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("student", "attack", "defense"), name="one_stat_per_pair"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="StudentWeek",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("monday", models.DateField()),
                (
                    "last_day",
                    models.DateField(
                        blank=True, help_text="The last with any evidence.", null=True
                    ),
                ),
                ("chances", models.PositiveIntegerField(default=0)),
                ("missed", models.PositiveIntegerField(default=0)),
                ("secure", models.IntegerField(default=0)),
                ("learning", models.IntegerField(default=0)),
                ("needs_help", models.IntegerField(default=0)),
                ("too_little_evidence", models.IntegerField(default=0)),
                (
                    "pairs",
                    models.JSONField(
                        default=dict, help_text="By attack/defense: chances, and misses."
                    ),
                ),
                (
                    "digest",
                    models.BigIntegerField(
                        default=0, help_text="It changes whenever the row should."
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="weeks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["student", "monday", "chances"], name="taking_part")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("student", "monday"), name="one_week")
                ],
            },
        ),
        migrations.CreateModel(
            name="TermStat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "chances",
                    models.PositiveIntegerField(
                        default=0, help_text="In play and checks, added up."
                    ),
                ),
                ("missed", models.PositiveIntegerField(default=0)),
                ("check_chances", models.PositiveIntegerField(default=0)),
                ("check_missed", models.PositiveIntegerField(default=0)),
                (
                    "latest_answers",
                    models.JSONField(default=list, help_text="Whether each was right, in order."),
                ),
                (
                    "mastery",
                    models.FloatField(help_text="The probability that the student knows it."),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("needs-help", "Needs help"),
                            ("learning", "Learning"),
                            ("secure", "Secure"),
                            ("too-little-evidence", "Too little evidence"),
                        ],
                        max_length=24,
                    ),
                ),
                ("game", models.SlugField(db_index=False, help_text="Where it was last met.")),
                (
                    "mix_ups",
                    models.JSONField(
                        default=list, help_text="Each is a term, and a wrong answer to it."
                    ),
                ),
                ("term", models.SlugField(db_index=False)),
                (
                    "student",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="term_stats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["mastery", "term"],
                "constraints": [
                    models.UniqueConstraint(fields=("student", "term"), name="one_stat_per_term")
                ],
            },
        ),
        migrations.CreateModel(
            name="WeekSummary",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("monday", models.DateField()),
                (
                    "last_day",
                    models.DateField(
                        blank=True, help_text="The last with any evidence.", null=True
                    ),
                ),
                ("chances", models.PositiveIntegerField(default=0)),
                ("missed", models.PositiveIntegerField(default=0)),
                ("secure", models.IntegerField(default=0)),
                ("learning", models.IntegerField(default=0)),
                ("needs_help", models.IntegerField(default=0)),
                ("too_little_evidence", models.IntegerField(default=0)),
                (
                    "pairs",
                    models.JSONField(
                        default=dict, help_text="By attack/defense: chances, and misses."
                    ),
                ),
                (
                    "digest",
                    models.BigIntegerField(
                        default=0, help_text="It changes whenever the row should."
                    ),
                ),
                ("scope", models.CharField(max_length=48)),
                ("took_part", models.PositiveIntegerField(default=0)),
                (
                    "school",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="weeks",
                        to="classroom.school",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "week summaries",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("school", "scope", "monday"), name="one_summary"
                    )
                ],
            },
        ),
    ]
