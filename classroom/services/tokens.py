import secrets

from classroom.models import ApiToken, User
from classroom.models.credentials import digest


def issue_token(user: User) -> str:
    token = secrets.token_hex(20)
    ApiToken.objects.create(user=user, token_digest=digest(token))
    return token
