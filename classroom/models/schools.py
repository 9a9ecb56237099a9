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
    class Retention(models.IntegerChoices):
        ONE_YEAR = 1, _("1 year")
        TWO_YEARS = 2, _("2 years")
        THREE_YEARS = 3, _("3 years")
        FIVE_YEARS = 5, _("5 years")
        SEVEN_YEARS = 7, _("7 years")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(_("school name"), max_length=120)
    time_zone = models.CharField(_("time zone"), max_length=64, validators=[validate_time_zone])
    is_demo = models.BooleanField(default=False, editable=False)
    requires_two_steps = models.BooleanField(
        _("require two-step sign-in of all staff"),
        default=False,
        help_text=_(
            "Whoever has not set it up must do so before their next page, and their API tokens "
            "stop working until then."
        ),
    )
    retention_years = models.PositiveSmallIntegerField(
        _("keep records for"),
        choices=Retention,
        default=Retention.TWO_YEARS,
        help_text=_("Older work is erased, and so is a student who has been away for this long."),
    )
    privacy_contact = models.CharField(
        _("who families should ask"),
        max_length=200,
        blank=True,
        help_text=_("A name, with an email address or a phone number. It goes in their letter."),
    )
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
