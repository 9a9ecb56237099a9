"""Authenticator apps (TOTP, RFC 6238) and recovery codes."""

import secrets
from base64 import b32decode, b32encode
from datetime import timedelta
from time import time

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare, get_random_string
from django.utils.translation import gettext as _

from classroom import audit, throttle
from classroom.audit import Action
from classroom.cipher import decrypt, encrypt
from classroom.models import SecondFactor, User
from classroom.models.credentials import digest
from classroom.models.users import is_ahead
from classroom.names import fold
from classroom.signals import announce_sign_out

STEP_SECONDS = 30
RECOVERY_CODES = 10
TRIES = 5
LONGEST_PAUSE_MINUTES = 60


def new_secret() -> str:
    return b32encode(secrets.token_bytes(20)).decode()


def generator(secret: str) -> TOTP:
    return TOTP(b32decode(secret), 6, SHA1(), STEP_SECONDS)  # noqa: S303 (what every app speaks)


@transaction.atomic
def turn_on(user: User, secret: str, code: str) -> SecondFactor:
    """The code shows that their app has the secret."""
    if not (step := _step_of(secret, fold(code))):
        raise _wrong_code()
    values = {"encrypted_secret": encrypt(secret), "last_step": step}
    factor, is_new = SecondFactor.objects.get_or_create(user=user, defaults=values)
    if not is_new:
        raise ValidationError(_("Two-step sign-in has just been set up elsewhere."))
    audit.note(user, Action.SECOND_STEP, _("Turned on"))
    return factor


@transaction.atomic
def turn_off(user: User, *, by: User | None) -> None:
    if SecondFactor.objects.filter(user=user).delete()[0]:
        audit.note_about(by, Action.RESET, user, _("two-step sign-in turned off"))
        if by != user:  # the lost phone may be signed in, or a thief be waiting at the prompt
            _end_sessions(user)


def _end_sessions(user: User) -> None:
    """Without touching their password, which is Django's usual way."""
    sessions = Session.objects.filter(expire_date__gt=timezone.now()).iterator()
    theirs = [each.pk for each in sessions if each.get_decoded().get(SESSION_KEY) == str(user.pk)]
    Session.objects.filter(pk__in=theirs).delete()
    announce_sign_out([user.pk])


def replace_recovery_codes(factor: SecondFactor) -> list[str]:
    """They cannot be read again."""
    codes = [
        " ".join(get_random_string(4, "abcdefghjkmnpqrstuvwxyz23456789") for _part in range(3))
        for _code in range(RECOVERY_CODES)
    ]
    factor.recovery_digests = [digest(fold(code)) for code in codes]
    factor.save(update_fields=["recovery_digests"])
    return codes


def spend_code(user: User, code: str) -> SecondFactor:
    """From their app, or a recovery code. Each works once.

    Wrong ones are counted apart from wrong passwords, whose count a right password clears.
    """
    with transaction.atomic():
        factor = SecondFactor.objects.select_for_update().filter(user=user).first()
        if factor is None:
            raise ValidationError(_("Two-step sign-in has just been turned off."))
        if factor.paused_until and is_ahead(factor.paused_until):
            raise throttle.refusal(factor.paused_until)
        is_right = _take(factor, fold(code))
        factor.wrong_codes = 0 if is_right else factor.wrong_codes + 1
        if factor.wrong_codes >= TRIES:
            minutes = min(2 ** (factor.wrong_codes - TRIES), LONGEST_PAUSE_MINUTES)
            factor.paused_until = timezone.now() + timedelta(minutes=minutes)
            audit.note(user, Action.PAUSE, _("Wrong codes, after a right first step"))
        factor.save()
    if not is_right:
        raise _wrong_code()
    return factor


def _take(factor: SecondFactor, code: str) -> bool:
    if digest(code) in factor.recovery_digests:
        factor.recovery_digests.remove(digest(code))
        audit.note(factor.user, Action.SECOND_STEP, _("Used a recovery code"))
        return True
    step = _step_of(decrypt(factor.encrypted_secret), code)
    is_fresh, factor.last_step = step > factor.last_step, max(step, factor.last_step)
    if is_fresh:
        audit.note(factor.user, Action.SECOND_STEP, _("Gave the right code"))
    return is_fresh


def _step_of(secret: str, code: str) -> int:
    """0 if it fits neither this step nor a neighbour, which allows for a clock that is off."""
    now = int(time()) // STEP_SECONDS
    for step in (now + 1, now, now - 1) if secret else ():
        if constant_time_compare(code, generator(secret).generate(step * STEP_SECONDS)):
            return step
    return 0


def _wrong_code() -> ValidationError:
    return ValidationError(_("That code is wrong, or has been used. Try the next one."))
