"""Secrets that let someone in. None is stored in the clear."""

from hashlib import sha256
from uuid import uuid4

from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.models.schools import School
from classroom.models.users import Role, User


def digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Invitation(models.Model):
    """A one-time link that creates an account. With no school, it creates the school too."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    school = models.ForeignKey(School, models.CASCADE, "invitations", null=True, blank=True)
    role = models.CharField(
        _("role"),
        max_length=16,
        choices=[(role.value, role.label) for role in (Role.TEACHER, Role.ADMINISTRATOR)],
        default=Role.TEACHER,
    )
    invited_by = models.ForeignKey(User, models.CASCADE, "invitations_made", null=True, blank=True)
    label = models.CharField(_("who it is for"), max_length=120)
    token_digest = models.CharField(max_length=64, unique=True, editable=False)
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ["expires_at"]

    def __str__(self) -> str:
        return self.label


class ApiToken(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, "api_tokens")
    name = models.CharField(_("what it is for"), max_length=80)
    token_digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_on = models.DateField(null=True, blank=True, editable=False)

    class Meta:
        ordering = ["created_at"]
        verbose_name = _("API token")

    def __str__(self) -> str:
        return self.name


class SecondFactor(models.Model):
    """An adult's authenticator app, and the codes that stand in for it."""

    user = models.OneToOneField(
        User, models.CASCADE, primary_key=True, related_name="second_factor"
    )
    encrypted_secret = models.TextField()
    last_step = models.BigIntegerField(default=0, help_text="Of the clock, so no code works twice.")
    recovery_digests = models.JSONField(default=list)
    wrong_codes = models.PositiveIntegerField(default=0)
    paused_until = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Authenticator of {self.user}"
