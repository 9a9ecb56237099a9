import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.choices


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0001_initial"),
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Assignment",
            fields=[
                ("game", models.SlugField(choices=games.choices.game_choices, db_index=False)),
                ("options", models.JSONField(blank=True, default=dict)),
                (
                    "seats",
                    models.PositiveSmallIntegerField(default=2, verbose_name="players at a table"),
                ),
                (
                    "opponents",
                    models.CharField(
                        choices=[("classmates", "Classmates"), ("bot", "A bot")],
                        default="classmates",
                        max_length=16,
                        verbose_name="students play against",
                    ),
                ),
                (
                    "bot",
                    models.SlugField(
                        choices=games.choices.bot_choices,
                        db_index=False,
                        default="gentle",
                        help_text="It also takes any seat that no classmate fills.",
                        verbose_name="bot",
                    ),
                ),
                (
                    "hints",
                    models.BooleanField(
                        default=False,
                        help_text="Good for a first game. Hinted moves stay out of reports; quick checks count.",
                        verbose_name="light up the card that stops an attack",
                    ),
                ),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("title", models.CharField(max_length=100, verbose_name="title")),
                (
                    "topics",
                    models.JSONField(
                        blank=True, default=list, help_text="For practice, with no game."
                    ),
                ),
                ("is_for_everyone", models.BooleanField(default=True)),
                ("due_at", models.DateTimeField(verbose_name="due")),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("updated_at", models.DateTimeField(auto_now=True, db_index=True)),
                (
                    "chosen",
                    models.ManyToManyField(
                        blank=True, related_name="chosen_for", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assignments",
                        to="classroom.classroom",
                    ),
                ),
            ],
            options={
                "ordering": ["-due_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="AssignedGame",
            fields=[
                (
                    "session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="assigned",
                        serialize=False,
                        to="games.gamesession",
                    ),
                ),
                (
                    "number",
                    models.PositiveSmallIntegerField(
                        default=1, help_text="Of its table, on the board."
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="lessons.assignment",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Lesson",
            fields=[
                ("game", models.SlugField(choices=games.choices.game_choices, db_index=False)),
                ("options", models.JSONField(blank=True, default=dict)),
                (
                    "seats",
                    models.PositiveSmallIntegerField(default=2, verbose_name="players at a table"),
                ),
                (
                    "opponents",
                    models.CharField(
                        choices=[("classmates", "Classmates"), ("bot", "A bot")],
                        default="classmates",
                        max_length=16,
                        verbose_name="students play against",
                    ),
                ),
                (
                    "bot",
                    models.SlugField(
                        choices=games.choices.bot_choices,
                        db_index=False,
                        default="gentle",
                        help_text="It also takes any seat that no classmate fills.",
                        verbose_name="bot",
                    ),
                ),
                (
                    "hints",
                    models.BooleanField(
                        default=False,
                        help_text="Good for a first game. Hinted moves stay out of reports; quick checks count.",
                        verbose_name="light up the card that stops an attack",
                    ),
                ),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "slug",
                    models.SlugField(
                        blank=True, db_index=False, help_text="Only ready lessons have one."
                    ),
                ),
                ("title", models.CharField(max_length=100, verbose_name="title")),
                (
                    "band",
                    models.CharField(
                        choices=[
                            ("k-2", "Grades K–2"),
                            ("3-5", "Grades 3–5"),
                            ("6-8", "Grades 6–8"),
                            ("9-12", "Grades 9–12"),
                        ],
                        max_length=8,
                        verbose_name="written for",
                    ),
                ),
                (
                    "position",
                    models.PositiveSmallIntegerField(default=0, help_text="In its course."),
                ),
                ("summary", models.CharField(blank=True, max_length=200, verbose_name="summary")),
                ("aims", models.JSONField(blank=True, default=list, verbose_name="aims")),
                ("standards", models.JSONField(blank=True, default=list, verbose_name="standards")),
                ("terms", models.JSONField(default=list, verbose_name="terms")),
                (
                    "questions",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(12),
                        ],
                        verbose_name="questions in each check",
                    ),
                ),
                (
                    "prompts",
                    models.JSONField(blank=True, default=list, verbose_name="discussion prompts"),
                ),
                (
                    "guide",
                    models.TextField(blank=True, max_length=20000, verbose_name="teacher’s guide"),
                ),
                (
                    "is_retired",
                    models.BooleanField(default=False, help_text="Kept for those who were set it."),
                ),
                (
                    "author",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="lessons",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "school",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lessons",
                        to="classroom.school",
                    ),
                ),
            ],
            options={
                "ordering": ["position", "title", "id"],
            },
        ),
        migrations.AddField(
            model_name="assignment",
            name="lesson",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="assignments",
                to="lessons.lesson",
            ),
        ),
        migrations.CreateModel(
            name="Quiz",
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
                            ("before", "Check before"),
                            ("after", "Check after"),
                            ("practice", "Practice"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        choices=[
                            ("early", "Grades K–2"),
                            ("middle", "Grades 3–5"),
                            ("upper", "Grades 6 and up"),
                        ],
                        max_length=8,
                    ),
                ),
                ("plan", models.JSONField(help_text="The topic and kind of each question.")),
                (
                    "right",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="Without looking anything up."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                (
                    "assignment",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="quizzes",
                        to="lessons.assignment",
                    ),
                ),
                (
                    "lesson",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="quizzes",
                        to="lessons.lesson",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="quizzes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "quizzes",
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="QuickCheck",
            fields=[
                ("game", models.SlugField(db_index=False)),
                ("attack_card", models.SlugField(blank=True, db_index=False)),
                ("defense_card", models.SlugField(blank=True, db_index=False)),
                ("term", models.SlugField(blank=True, db_index=False)),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "revision",
                    models.PositiveIntegerField(
                        default=0, help_text="The move that was on screen."
                    ),
                ),
                ("was_under_attack", models.BooleanField(default=False)),
                (
                    "is_bonus",
                    models.BooleanField(default=False, help_text="Asked after the game had ended."),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("attack-to-defense", "Which defense stops this attack?"),
                            ("defense-to-attack", "Which attack does this defense stop?"),
                            ("story-to-defense", "What helps in this story?"),
                            ("story-to-term", "What is happening in this story?"),
                            ("term-to-meaning", "What does this term mean?"),
                            ("picture", "Which picture shows this?"),
                        ],
                        max_length=24,
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        choices=[
                            ("early", "Grades K–2"),
                            ("middle", "Grades 3–5"),
                            ("upper", "Grades 6 and up"),
                        ],
                        max_length=8,
                    ),
                ),
                ("story", models.SlugField(blank=True, db_index=False)),
                (
                    "options",
                    models.JSONField(help_text="Each is a term's slug, or a card as game/slug."),
                ),
                (
                    "answer",
                    models.PositiveSmallIntegerField(help_text="Its place among the options."),
                ),
                ("hinted", models.BooleanField(default=False)),
                (
                    "choice",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="Null if skipped.", null=True
                    ),
                ),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                ("awaits_collection", models.BooleanField(default=False)),
                (
                    "session",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="checks",
                        to="games.gamesession",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="checks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "quiz",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="checks",
                        to="lessons.quiz",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "classroom",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="room",
                        serialize=False,
                        to="classroom.classroom",
                    ),
                ),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "holds_tables",
                    models.BooleanField(help_text="Students wait for the teacher to seat them."),
                ),
                ("tables_started_at", models.DateTimeField(blank=True, null=True)),
                ("paused_until", models.DateTimeField(blank=True, null=True)),
                (
                    "bell_at",
                    models.DateTimeField(
                        blank=True, help_text="When play must be over.", null=True
                    ),
                ),
                (
                    "turn_seconds",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "No timer"),
                            (45, "45 seconds"),
                            (75, "75 seconds"),
                            (120, "2 minutes"),
                        ],
                        default=0,
                        verbose_name="turn timer",
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="lessons.assignment",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SchoolTerm",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(db_index=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("threat", "Threats"),
                            ("defense", "Defenses"),
                            ("asset", "Things to protect"),
                        ],
                        max_length=16,
                        verbose_name="kind",
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=80, verbose_name="name")),
                (
                    "early",
                    models.CharField(
                        blank=True, max_length=400, verbose_name="meaning for grades K–2"
                    ),
                ),
                (
                    "middle",
                    models.CharField(
                        blank=True, max_length=400, verbose_name="meaning for grades 3–5"
                    ),
                ),
                (
                    "upper",
                    models.CharField(
                        blank=True, max_length=400, verbose_name="meaning for grades 6 and up"
                    ),
                ),
                (
                    "example",
                    models.CharField(blank=True, max_length=400, verbose_name="everyday example"),
                ),
                (
                    "related",
                    models.JSONField(
                        blank=True, default=list, help_text="Slugs, beyond the library's."
                    ),
                ),
                ("is_retired", models.BooleanField(default=False)),
                (
                    "school",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="terms",
                        to="classroom.school",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WaitingStudent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
                ("seen_at", models.DateTimeField()),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="waiting",
                        to="lessons.assignment",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["since"],
            },
        ),
        migrations.CreateModel(
            name="CardMapping",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.SlugField(choices=games.choices.game_choices, db_index=False)),
                ("design", models.SlugField(db_index=False)),
                ("terms", models.JSONField(help_text="Slugs, the main term first.")),
                (
                    "school",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="card_mappings",
                        to="classroom.school",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("school", "game", "design"), name="one_mapping")
                ],
            },
        ),
        migrations.CreateModel(
            name="Extension",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("due_at", models.DateTimeField(verbose_name="due")),
                (
                    "assignment",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="extensions",
                        to="lessons.assignment",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="extensions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("assignment", "student"), name="one_extension")
                ],
            },
        ),
        migrations.CreateModel(
            name="ExtraTime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "percent",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (100, "The same as the class"),
                            (150, "Half as long again"),
                            (200, "Twice as long"),
                            (0, "No timer"),
                        ]
                    ),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="extra_times",
                        to="classroom.classroom",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("classroom", "student"), name="one_extra_time")
                ],
            },
        ),
        migrations.CreateModel(
            name="GameCredit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("earned_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "assignment",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="credits",
                        to="lessons.assignment",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("assignment", "student"), name="one_credit")
                ],
            },
        ),
        migrations.CreateModel(
            name="KeepApart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="kept_apart",
                        to="classroom.classroom",
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("classroom", "first", "second"), name="apart_once"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("first__lt", models.F("second"))), name="apart_in_order"
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="lesson",
            constraint=models.UniqueConstraint(
                condition=models.Q(("slug", ""), _negated=True), fields=("slug",), name="ready_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="lesson",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("school__isnull", False), ("slug", "")),
                    models.Q(models.Q(("slug", ""), _negated=True), ("school", None)),
                    _connector="OR",
                ),
                name="ready_or_a_schools",
            ),
        ),
        migrations.AddConstraint(
            model_name="quiz",
            constraint=models.UniqueConstraint(
                fields=("assignment", "student", "purpose"), name="taken_once"
            ),
        ),
        migrations.AddIndex(
            model_name="quickcheck",
            index=models.Index(
                condition=models.Q(("awaits_collection", True)),
                fields=["student"],
                name="uncollected",
            ),
        ),
        migrations.AddConstraint(
            model_name="quickcheck",
            constraint=models.UniqueConstraint(
                fields=("session", "student", "number"), name="asked_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="quickcheck",
            constraint=models.UniqueConstraint(
                fields=("quiz", "number"), name="asked_once_in_quiz"
            ),
        ),
        migrations.AddConstraint(
            model_name="quickcheck",
            constraint=models.CheckConstraint(
                condition=models.Q(("session", None), ("quiz", None), _connector="XOR"),
                name="at_a_table_or_in_a_quiz",
            ),
        ),
        migrations.AddConstraint(
            model_name="schoolterm",
            constraint=models.UniqueConstraint(fields=("school", "slug"), name="one_wording"),
        ),
        migrations.AddConstraint(
            model_name="waitingstudent",
            constraint=models.UniqueConstraint(
                fields=("assignment", "student"), name="waiting_once"
            ),
        ),
    ]
