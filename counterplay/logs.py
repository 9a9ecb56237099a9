"""Logs that can be sent to a help desk: they name no student, and hold no secret."""

import errno
import logging
import traceback
from collections.abc import Iterator
from http import HTTPStatus
from time import monotonic

from celery.beat import SchedulingError
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from kombu.exceptions import KombuError
from redis import RedisError

OUTAGES = (OperationalError, InterfaceError, KombuError, RedisError, ConnectionError, TimeoutError)
"""Their messages tell of the machine. Any other may quote a row, a form or a file."""
UNAVAILABLE = HTTPStatus.SERVICE_UNAVAILABLE
REPEAT_SECONDS = 10
MOST_REMEMBERED = 1000


class DiscreetFormatter(logging.Formatter):
    """A path, which may hold a token, becomes its route, and an exception loses its message."""

    def format(self, record: logging.LogRecord) -> str:
        text, error = record.getMessage(), record.exc_info[1] if record.exc_info else None
        if path := getattr(request := getattr(record, "request", None), "path", None):
            match = getattr(request, "resolver_match", None)
            for shown in (path, path.encode("unicode_escape").decode()):
                text = text.replace(shown, f"/{match.route}" if match else "(no route)")
        if isinstance(error, DisallowedHost):
            text = text.partition("\n")[0][:200].replace("ALLOWED_HOSTS", "COUNTERPLAY_HOSTS")
        elif outage := _outage_in(record):  # it is no bug, so its stack would tell nothing
            headline = text.partition("\n")[0]
            text = f"{headline} ({type(outage).__name__}: {' '.join(str(outage).split())})"
        elif error:
            for quoted in filter(None, (repr(error), str(error))):
                text = text.replace(quoted, type(error).__name__)
            text = "\n".join([text, *_stacks(error)])
        return f"{self.formatTime(record)} {record.levelname} {record.name}: {text}"


def _outage_in(record: logging.LogRecord) -> BaseException | None:
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, SchedulingError):
        error = error.__context__
    is_disk_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
    return error if is_disk_full or isinstance(error, OUTAGES) else None


def _stacks(error: BaseException) -> Iterator[str]:
    for inner in getattr(error, "exceptions", ()):
        yield from _stacks(inner)
    if cause := error.__cause__:
        yield from _stacks(cause)
    frames = "".join(traceback.format_tb(error.__traceback__))
    yield f"Traceback (most recent call last):\n{frames}{type(error).__qualname__}"


class Unrepeated(logging.Filter):
    """In an outage every request fails alike, and the disk may be what is full."""

    def __init__(self) -> None:
        super().__init__()
        self._logged_at: dict[object, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        outage, status = _outage_in(record), getattr(record, "status_code", None)
        if not (outage or record.levelno == logging.WARNING or status == UNAVAILABLE):
            return True
        key, now = (record.name, str(record.msg), type(outage)), monotonic()
        if key in self._logged_at and now < self._logged_at[key] + REPEAT_SECONDS:
            return False
        if len(self._logged_at) > MOST_REMEMBERED:
            self._logged_at.clear()
        self._logged_at[key] = now
        return True
