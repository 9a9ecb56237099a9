from datetime import datetime

from django.db import models
from django.utils import timezone


class Pulse(models.Model):
    """When a part of the installation last did its job."""

    class Part(models.TextChoices):
        EVIDENCE_WORKER = "evidence"
        BULK_WORKER = "bulk"
        BACKUP = "backup"

    part = models.CharField(max_length=16, choices=Part, primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.part}: {self.at}"

    @classmethod
    def note(cls, part: str) -> None:
        pulse = Pulse(part=part, at=timezone.now())
        Pulse.objects.bulk_create(
            [pulse], update_conflicts=True, unique_fields=["part"], update_fields=["at"]
        )

    @classmethod
    def latest(cls) -> dict[str, datetime]:
        return dict(cls.objects.values_list("part", "at"))
