from functools import cache
from uuid import uuid4
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _


@cache
def time_zones() -> list[str]:
    places = (name for name in available_timezones() if "/" in name and "Etc/" not in name)
    return [*sorted(places), "UTC"]


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError(_("Choose a time zone such as America/Chicago."))


class School(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(_("school name"), max_length=120)
    time_zone = models.CharField(_("time zone"), max_length=64, validators=[validate_time_zone])
    is_demo = models.BooleanField(default=False, editable=False)
    administrators = models.ManyToManyField(
        settings.AUTH_USER_MODEL,
        related_name="administered_schools",
        limit_choices_to={"role": "administrator"},
        blank=True,
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)
