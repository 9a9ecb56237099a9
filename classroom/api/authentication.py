from django.utils.translation import gettext as _
from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed, Throttled

from classroom import rates, two_steps
from classroom.models import ApiToken, User
from classroom.models.credentials import digest
from classroom.services.tokens import note_use


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        tokens = ApiToken.objects.select_related("user__school")
        token = tokens.filter(token_digest=digest(key), user__is_active=True).first()
        if token is None:
            raise AuthenticationFailed(_("Invalid token."))
        if two_steps.is_required_of(token.user) and not two_steps.factor_of(token.user):
            raise AuthenticationFailed(_("Your school requires two-step sign-in. Set it up first."))
        if seconds := rates.seconds_to_wait(token.user):  # middleware counts only sessions
            raise Throttled(seconds)
        note_use(token)
        return token.user, token
