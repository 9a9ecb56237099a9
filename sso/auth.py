from typing import Any

from django.http import HttpRequest

from classroom.auth import SchoolBackend

BACKEND = "sso.auth.ProviderBackend"


class ProviderBackend(SchoolBackend):
    """It takes no credentials. A session that names it came in by single sign-on."""

    def authenticate(self, request: HttpRequest | None, *args: Any, **kwargs: Any) -> None:
        return None
