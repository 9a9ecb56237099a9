from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models.schools import School
from classroom.models.users import User


class AuditEntry(models.Model):
    """Something that an adult did. Only `student` may point to a child, so that erasing works."""

    class Action(models.TextChoices):
        SIGN_IN = "sign-in", _("Signed in")
        SECOND_STEP = "second-step", _("Two-step sign-in")
        PAUSE = "pause", _("Paused after wrong tries")
        ROLE = "role", _("Changed a role")
        IMPORT = "import", _("Imported a roster")
        RESET = "reset", _("Reset a sign-in")
        VIEW = "view", _("Viewed records")
        EXPORT = "export", _("Exported")
        ERASURE = "erasure", _("Erased")
        TOKEN = "token", _("API token")
        SETTINGS = "settings", _("Changed settings")

    school = models.ForeignKey(School, models.CASCADE, "audit_entries", db_index=False)
    at = models.DateTimeField(_("when"), default=timezone.now)
    action = models.CharField(_("what"), max_length=16, choices=Action)
    actor = models.ForeignKey(User, models.SET_NULL, "+", null=True, blank=True)
    actor_name = models.TextField(_("who"), blank=True, help_text="Empty for the server itself.")
    student = models.ForeignKey(User, models.SET_NULL, "+", null=True, blank=True)
    is_about_a_student = models.BooleanField(default=False)
    detail = models.TextField(blank=True)

    class Meta:
        ordering = ["-at", "-id"]
        indexes = [models.Index(fields=["school", "at"], name="audit_by_time")]
        verbose_name_plural = "audit entries"

    def __str__(self) -> str:
        return f"{self.at}: {self.action}"

    @property
    def who(self) -> str:
        return self.actor_name or gettext("The server")

    @property
    def student_name(self) -> str:
        if self.student or not self.is_about_a_student:
            return str(self.student or "")
        return gettext("An erased student")
