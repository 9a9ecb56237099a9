from typing import Any, Self

import msgspec

from sso.models import Provider

YES = (True, "true")


class Identity(msgspec.Struct):
    """Who a provider says has come. Only `subject` is ever stored."""

    provider_id: str
    subject: str
    email: str
    is_email_verified: bool
    first_name: str
    last_name: str

    @classmethod
    def from_claims(cls, provider: Provider, subject: str, claims: dict[str, Any]) -> Self:
        def text(name: str) -> str:
            value = claims.get(name)
            return value[:150] if isinstance(value, str) and value.isprintable() else ""

        match provider.kind:
            case Provider.Kind.MICROSOFT:  # its `email` is whatever an administrator typed
                is_verified = claims.get("xms_edov") in YES
            case Provider.Kind.GOOGLE:  # outside a Workspace, it may have changed hands since
                is_verified = claims.get("email_verified") in YES and bool(claims.get("hd"))
            case _:
                is_verified = claims.get("email_verified") in YES
        email, first_name, last_name = map(text, ["email", "given_name", "family_name"])
        is_verified = is_verified and "@" in email and email.isascii()
        return cls(provider.pk, subject, email, is_verified, first_name or text("name"), last_name)

    def __str__(self) -> str:
        return self.email or f"{self.first_name} {self.last_name}".strip() or self.subject
