"""This process's link to Redis. Nothing may wait for it, or fail with it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

from redis import RedisError

TIMEOUT_SECONDS = 0.5
REST_SECONDS = 3
"""After a failure, nothing is tried for this long."""
REFILL_SECONDS = 10
"""By this long after it is back, every table and page has said again that it is open."""

logger = logging.getLogger(__name__)


class Link:
    def __init__(self) -> None:
        self._failed_at = -inf

    @property
    def is_up(self) -> bool:
        return monotonic() > self._failed_at + REST_SECONDS

    @property
    def is_steady(self) -> bool:
        """Whether what the cache lacks can be believed. With no Redis, it always can."""
        return monotonic() > self._failed_at + REST_SECONDS + REFILL_SECONDS

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A failure is noted, and goes no further."""
        try:
            yield
        except (RedisError, OSError) as error:
            if self.is_steady:
                logger.warning("Redis cannot be reached, and games go on without it: %s", error)
            self._failed_at = monotonic()


LINK = Link()
