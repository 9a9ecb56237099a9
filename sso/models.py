from uuid import UUID

from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.models import School


class Provider(models.Model):
    """A school's OpenID Connect provider. Who is linked to it is in allauth's `SocialAccount`."""

    class Kind(models.TextChoices):
        GOOGLE = "google", "Google"
        MICROSOFT = "microsoft", "Microsoft"
        OTHER = "other", _("Another provider")

    id = models.SlugField(primary_key=True, max_length=64, editable=False)
    school = models.ForeignKey(School, models.CASCADE, "providers")
    kind = models.CharField(max_length=16, choices=Kind)
    name = models.CharField(_("name on the button"), max_length=40)
    issuer = models.URLField(_("issuer address"))
    client_id = models.CharField(_("client ID"), max_length=191)
    encrypted_secret = models.TextField(editable=False)

    class Meta:
        ordering = ["school__name", "name"]

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def id_for(school_id: UUID, kind: str) -> str:
        """It is in the redirect address, which a provider wants before it gives a client ID."""
        return f"{kind}-{school_id}"
