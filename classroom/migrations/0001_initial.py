import uuid

import django.contrib.auth.validators
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import classroom.models.classes
import classroom.models.schools
import classroom.models.users


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "first_name",
                    models.CharField(blank=True, max_length=150, verbose_name="first name"),
                ),
                (
                    "last_name",
                    models.CharField(blank=True, max_length=150, verbose_name="last name"),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        max_length=150,
                        validators=[django.contrib.auth.validators.UnicodeUsernameValidator()],
                        verbose_name="username",
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("student", "Student"),
                            ("teacher", "Teacher"),
                            ("administrator", "Administrator"),
                            ("operator", "Operator"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "is_email_from_roster",
                    models.BooleanField(
                        default=False,
                        editable=False,
                        help_text="Anybody can type any address as their own.",
                    ),
                ),
                ("external_id", models.CharField(blank=True, max_length=128)),
                ("avatar", models.SlugField(blank=True, db_index=False)),
                ("encrypted_password", models.TextField(blank=True, editable=False)),
                ("failed_sign_ins", models.PositiveSmallIntegerField(default=0, editable=False)),
                ("last_failed_at", models.DateTimeField(blank=True, editable=False, null=True)),
                ("locked_until", models.DateTimeField(blank=True, null=True)),
                ("admitted_until", models.DateTimeField(blank=True, editable=False, null=True)),
                ("code_expires_at", models.DateTimeField(blank=True, editable=False, null=True)),
                ("is_pretend", models.BooleanField(default=False, editable=False)),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "ordering": [
                    django.db.models.functions.text.Lower("first_name"),
                    django.db.models.functions.text.Lower("last_name"),
                    "username",
                ],
            },
            managers=[
                ("objects", classroom.models.users.UserManager()),
            ],
        ),
        migrations.CreateModel(
            name="SecondFactor",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="second_factor",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("encrypted_secret", models.TextField()),
                (
                    "last_step",
                    models.BigIntegerField(
                        default=0, help_text="Of the clock, so no code works twice."
                    ),
                ),
                ("recovery_digests", models.JSONField(default=list)),
                ("wrong_codes", models.PositiveIntegerField(default=0)),
                ("paused_until", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="ApiToken",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="what it is for")),
                ("token_digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("last_used_on", models.DateField(blank=True, editable=False, null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="api_tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "API token",
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="Classroom",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="class name")),
                (
                    "grade",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        choices=classroom.models.classes.grade_choices,
                        help_text="It sets the reading level of the glossary and of questions.",
                        null=True,
                        verbose_name="grade",
                    ),
                ),
                (
                    "allows_challenges",
                    models.BooleanField(
                        default=False,
                        help_text="They see which classmates are online, and can invite one to a practice game. They cannot write to each other, or challenge anyone during a live lesson.",
                        verbose_name="let students challenge each other",
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=classroom.models.classes.new_class_code,
                        editable=False,
                        max_length=12,
                        unique=True,
                    ),
                ),
                (
                    "link_key",
                    models.SlugField(
                        default=classroom.models.classes.new_link_key, editable=False, unique=True
                    ),
                ),
                ("sign_in_open_until", models.DateTimeField(blank=True, editable=False, null=True)),
                ("external_id", models.CharField(blank=True, max_length=128)),
                ("archived_at", models.DateTimeField(blank=True, null=True)),
                ("is_pretend", models.BooleanField(default=False, editable=False)),
                (
                    "teachers",
                    models.ManyToManyField(
                        limit_choices_to={"role__in": ["teacher", "administrator"]},
                        related_name="taught_classes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "class",
                "verbose_name_plural": "classes",
                "ordering": ["name", "id"],
            },
        ),
        migrations.CreateModel(
            name="Enrolment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to="classroom.classroom",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        limit_choices_to={"role": "student"},
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="classroom",
            name="students",
            field=models.ManyToManyField(
                related_name="classes", through="classroom.Enrolment", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.CreateModel(
            name="School",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=120, verbose_name="school name")),
                (
                    "time_zone",
                    models.CharField(
                        max_length=64,
                        validators=[classroom.models.schools.validate_time_zone],
                        verbose_name="time zone",
                    ),
                ),
                ("is_demo", models.BooleanField(default=False, editable=False)),
                (
                    "requires_two_steps",
                    models.BooleanField(
                        default=False,
                        help_text="Whoever has not set it up must do so before their next page, and their API tokens stop working until then.",
                        verbose_name="require two-step sign-in of all staff",
                    ),
                ),
                (
                    "retention_years",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (1, "1 year"),
                            (2, "2 years"),
                            (3, "3 years"),
                            (5, "5 years"),
                            (7, "7 years"),
                        ],
                        default=2,
                        help_text="Older work is erased, and so is a student who has been away for this long.",
                        verbose_name="keep records for",
                    ),
                ),
                (
                    "privacy_contact",
                    models.CharField(
                        blank=True,
                        help_text="A name, with an email address or a phone number. It goes in their letter.",
                        max_length=200,
                        verbose_name="who families should ask",
                    ),
                ),
                (
                    "administrators",
                    models.ManyToManyField(
                        blank=True,
                        limit_choices_to={"role": "administrator"},
                        related_name="administered_schools",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[("teacher", "Teacher"), ("administrator", "Administrator")],
                        default="teacher",
                        max_length=16,
                        verbose_name="role",
                    ),
                ),
                ("label", models.CharField(max_length=120, verbose_name="who it is for")),
                ("token_digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
                (
                    "invited_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations_made",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "school",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="classroom.school",
                    ),
                ),
            ],
            options={
                "ordering": ["expires_at"],
            },
        ),
        migrations.AddField(
            model_name="classroom",
            name="school",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="classes",
                to="classroom.school",
            ),
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="when"),
                ),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("sign-in", "Signed in"),
                            ("second-step", "Two-step sign-in"),
                            ("pause", "Paused after wrong tries"),
                            ("role", "Changed a role"),
                            ("import", "Imported a roster"),
                            ("reset", "Reset a sign-in"),
                            ("view", "Viewed records"),
                            ("export", "Exported"),
                            ("erasure", "Erased"),
                            ("token", "API token"),
                            ("settings", "Changed settings"),
                        ],
                        max_length=16,
                        verbose_name="what",
                    ),
                ),
                (
                    "actor_name",
                    models.TextField(
                        blank=True, help_text="Empty for the server itself.", verbose_name="who"
                    ),
                ),
                ("is_about_a_student", models.BooleanField(default=False)),
                ("detail", models.TextField(blank=True)),
                (
                    "actor",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "school",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="audit_entries",
                        to="classroom.school",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "audit entries",
                "ordering": ["-at", "-id"],
            },
        ),
        migrations.AddField(
            model_name="user",
            name="school",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="members",
                to="classroom.school",
            ),
        ),
        migrations.AddConstraint(
            model_name="enrolment",
            constraint=models.UniqueConstraint(
                fields=("classroom", "student"), name="enrolled_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="classroom",
            constraint=models.UniqueConstraint(
                condition=models.Q(("external_id", ""), _negated=True),
                fields=("school", "external_id"),
                name="class_external_id_unique_in_school",
            ),
        ),
        migrations.AddIndex(
            model_name="auditentry",
            index=models.Index(fields=["school", "at"], name="audit_by_time"),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("username"),
                models.F("school"),
                name="username_unique_in_school",
                violation_error_message="That username is taken.",
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("username"),
                condition=models.Q(("role", "student"), _negated=True),
                name="adult_username_unique",
                violation_error_message="That username is taken.",
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                condition=models.Q(("external_id", ""), _negated=True),
                fields=("school", "external_id"),
                name="external_id_unique_in_school",
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("school__isnull", False), ("role", "operator"), _connector="OR"
                ),
                name="only_operators_lack_a_school",
                violation_error_message="Everyone but an operator needs a school.",
            ),
        ),
    ]
