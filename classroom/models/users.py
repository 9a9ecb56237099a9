from datetime import datetime, timedelta
from functools import cache
from typing import Any, ClassVar
from uuid import uuid4

from django.contrib.auth.models import AbstractUser
from django.contrib.auth.models import UserManager as DjangoUserManager
from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower
from django.templatetags.static import static
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models.schools import School

STRUGGLING_AFTER = 2
STRUGGLING_FOR = timedelta(minutes=10)


def is_ahead(deadline: datetime | None) -> bool:
    return deadline is not None and timezone.now() < deadline


class Role(models.TextChoices):
    STUDENT = "student", _("Student")
    TEACHER = "teacher", _("Teacher")
    ADMINISTRATOR = "administrator", _("Administrator")
    OPERATOR = "operator", _("Operator")


class UserManager(DjangoUserManager["User"]):
    def adults(self) -> models.QuerySet["User"]:
        return self.exclude(role=Role.STUDENT)

    def educators(self) -> models.QuerySet["User"]:
        return self.filter(role__in=[Role.TEACHER, Role.ADMINISTRATOR])

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.adults().get(username__iexact=username)

    def create_superuser(
        self, username: str, email: str | None = None, password: str | None = None, **fields: Any
    ) -> "User":
        User(username=username, role=Role.OPERATOR).validate_constraints()
        return super().create_superuser(username, email, password, role=Role.OPERATOR, **fields)


class User(AbstractUser):
    """Anyone who signs in. An account belongs to a school, never to a class."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    username = models.CharField(
        _("username"), max_length=150, validators=[AbstractUser.username_validator]
    )
    role = models.CharField(max_length=16, choices=Role)
    school = models.ForeignKey(School, models.PROTECT, "members", null=True, blank=True)
    is_email_from_roster = models.BooleanField(
        default=False, editable=False, help_text="Anybody can type any address as their own."
    )
    external_id = models.CharField(max_length=128, blank=True)
    avatar = models.SlugField(blank=True, db_index=False)
    encrypted_password = models.TextField(blank=True, editable=False)
    failed_sign_ins = models.PositiveSmallIntegerField(default=0, editable=False)
    last_failed_at = models.DateTimeField(null=True, blank=True, editable=False)
    locked_until = models.DateTimeField(null=True, blank=True)
    admitted_until = models.DateTimeField(null=True, blank=True, editable=False)
    code_expires_at = models.DateTimeField(null=True, blank=True, editable=False)
    is_pretend = models.BooleanField(default=False, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    REQUIRED_FIELDS: ClassVar[list[str]] = []

    class Meta:
        ordering = [Lower("first_name"), Lower("last_name"), "username"]
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                "school",
                name="username_unique_in_school",
                violation_error_message=_("That username is taken."),
            ),
            # Adults sign in without naming a school.
            models.UniqueConstraint(
                Lower("username"),
                condition=~Q(role=Role.STUDENT),
                name="adult_username_unique",
                violation_error_message=_("That username is taken."),
            ),
            models.UniqueConstraint(
                fields=["school", "external_id"],
                condition=~Q(external_id=""),
                name="external_id_unique_in_school",
            ),
            models.CheckConstraint(
                condition=Q(school__isnull=False) | Q(role=Role.OPERATOR),
                name="only_operators_lack_a_school",
                violation_error_message=_("Everyone but an operator needs a school."),
            ),
        ]

    def __str__(self) -> str:
        return self.get_full_name() or self.username

    @property
    def is_student(self) -> bool:
        return self.role == Role.STUDENT

    @property
    def is_educator(self) -> bool:
        return self.role in {Role.TEACHER, Role.ADMINISTRATOR}

    @property
    def is_locked(self) -> bool:
        return is_ahead(self.locked_until)

    @property
    def is_admitted(self) -> bool:
        return is_ahead(self.admitted_until)

    @property
    def is_struggling(self) -> bool:
        return self.failed_sign_ins >= STRUGGLING_AFTER and self.has_failed_within(STRUGGLING_FOR)

    def has_failed_within(self, period: timedelta) -> bool:
        return self.last_failed_at is not None and is_ahead(self.last_failed_at + period)

    @property
    def avatar_url(self) -> str:
        return _avatar_url(self.avatar or "owl")


@cache
def _avatar_url(name: str) -> str:
    """Every view of every move holds several, and `static` is slow."""
    return static(f"classroom/avatars/{name}.svg")
