"""For secrets that must be read again: children's passwords, and keys to other services."""

from base64 import urlsafe_b64encode
from hashlib import sha256

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings


def encrypt(secret: str) -> str:
    return _cipher().encrypt(secret.encode()).decode()


def decrypt(encrypted: str) -> str:
    """Empty if there is none, or if the key that encrypted it is gone."""
    try:
        return _cipher().decrypt(encrypted).decode()
    except InvalidToken:
        return ""


def _cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(sha256(settings.STUDENT_PASSWORD_KEY.encode()).digest()))
