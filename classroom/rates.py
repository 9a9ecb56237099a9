"""How fast one account may ask. Never one address, since a whole school shares one."""

from time import time

from django.core.cache import cache
from django.utils.translation import gettext as _

from classroom.models import User

REQUESTS_A_MINUTE = 6000


def seconds_to_wait(user: User) -> int:
    """Counts one more request. 0 if it is allowed."""
    minute, second = divmod(int(time()), 60)
    key = f"requests:{user.pk}"
    counted_in, count = cache.get(key, (minute, 0))
    count = count + 1 if counted_in == minute else 1
    cache.set(key, (minute, count), 60)
    return 60 - second if count > REQUESTS_A_MINUTE else 0


def too_fast() -> str:
    return _("That is too many requests. Wait a minute, and try again.")
