from datetime import datetime, timedelta

from django.db import models

from classroom.models import School


class Purge(models.Model):
    """A school's next erasing of old records. It never runs unless an administrator was warned."""

    NOTICE = timedelta(days=30)

    school = models.OneToOneField(School, models.CASCADE, primary_key=True, related_name="purge")
    years = models.PositiveSmallIntegerField(help_text="The school's period when it was planned.")
    cutoff = models.DateTimeField(help_text="Whatever is older goes.")
    warned_at = models.DateTimeField(null=True, blank=True, help_text="By email, or on a page.")
    is_acknowledged = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.school} before {self.cutoff:%Y-%m-%d}"

    @property
    def due_at(self) -> datetime | None:
        return self.warned_at + self.NOTICE if self.warned_at else None
