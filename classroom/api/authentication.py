from django.utils.translation import gettext as _
from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed

from classroom.models import ApiToken, User
from classroom.models.credentials import digest


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        tokens = ApiToken.objects.select_related("user__school")
        token = tokens.filter(token_digest=digest(key), user__is_active=True).first()
        if token is None:
            raise AuthenticationFailed(_("Invalid token."))
        return token.user, token
