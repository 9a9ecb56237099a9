from typing import Self
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models.schools import School
from classroom.models.users import Role, User, is_ahead


def new_class_code() -> str:
    # No vowels, so no words; no characters that a child could mistake for another.
    return get_random_string(6, "CDFHJKMNPRTVWX34679")


def new_link_key() -> str:
    return get_random_string(16, "abcdefghjkmnpqrstuvwxyz23456789")


def grade_choices() -> list[tuple[int, str]]:
    numbered = [(grade, gettext("Grade %(grade)d") % {"grade": grade}) for grade in range(1, 13)]
    return [(0, gettext("Kindergarten")), *numbered]


class ClassroomQuerySet(models.QuerySet["Classroom"]):
    def current(self) -> Self:
        return self.filter(archived_at=None)

    def real(self) -> Self:
        return self.filter(is_pretend=False)


class Classroom(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    school = models.ForeignKey(School, models.CASCADE, "classes")
    name = models.CharField(_("class name"), max_length=80)
    grade = models.PositiveSmallIntegerField(
        _("grade"),
        choices=grade_choices,
        null=True,
        blank=True,
        help_text=_("It sets the reading level of the glossary and of questions."),
    )
    allows_challenges = models.BooleanField(
        _("let students challenge each other"),
        default=False,
        help_text=_(
            "They see which classmates are online, and can invite one to a practice game. They "
            "cannot write to each other, or challenge anyone during a live lesson."
        ),
    )
    code = models.CharField(max_length=12, unique=True, default=new_class_code, editable=False)
    link_key = models.SlugField(unique=True, default=new_link_key, editable=False)
    sign_in_open_until = models.DateTimeField(null=True, blank=True, editable=False)
    external_id = models.CharField(max_length=128, blank=True)
    archived_at = models.DateTimeField(null=True, blank=True)
    is_pretend = models.BooleanField(default=False, editable=False)
    teachers = models.ManyToManyField(
        User, "taught_classes", limit_choices_to={"role__in": [Role.TEACHER, Role.ADMINISTRATOR]}
    )
    students: "models.ManyToManyField[User, Enrolment]" = models.ManyToManyField(
        User, "classes", through="Enrolment"
    )

    objects = ClassroomQuerySet.as_manager()

    class Meta:
        ordering = ["name", "id"]
        verbose_name = _("class")
        verbose_name_plural = _("classes")
        constraints = [
            models.UniqueConstraint(
                fields=["school", "external_id"],
                condition=~models.Q(external_id=""),
                name="class_external_id_unique_in_school",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_archived(self) -> bool:
        return self.archived_at is not None

    @property
    def is_sign_in_open(self) -> bool:
        """Whether the class link shows the children, and accepts their pictures."""
        return is_ahead(self.sign_in_open_until) and not self.is_archived

    @property
    def join_path(self) -> str:
        return reverse("classroom:join", args=[self.link_key])


class Enrolment(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, "enrolments")
    student = models.ForeignKey(
        User, models.CASCADE, "enrolments", limit_choices_to={"role": Role.STUDENT}
    )
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "student"], name="enrolled_once"),
        ]

    def __str__(self) -> str:
        return f"{self.student} in {self.classroom}"
