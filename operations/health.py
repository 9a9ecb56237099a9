"""Which parts of the installation are working."""

import shutil
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError, InterfaceError
from django.utils import timezone

from games.live.redis_link import LINK
from operations.models import Pulse

Part = Pulse.Part

SILENT_AFTER = {
    Part.EVIDENCE_WORKER: timedelta(minutes=1),
    Part.BULK_WORKER: timedelta(minutes=15),  # an import or a backup keeps it busy for a while
    Part.BACKUP: timedelta(hours=48),
}
LEAST_FREE_BYTES = 200_000_000


@dataclass(frozen=True)
class Health:
    pulses: dict[str, datetime] | None
    """None if the database did not answer."""
    free_bytes: int
    has_redis: bool | None
    """None if there is meant to be none."""

    def is_fresh(self, part: Part) -> bool:
        at = (self.pulses or {}).get(part)
        return at is not None and at > timezone.now() - SILENT_AFTER[part]

    @property
    def parts(self) -> dict[str, bool]:
        return {
            "database": self.pulses is not None,
            **({} if self.has_redis is None else {"redis": self.has_redis}),
            "evidence_worker": self.is_fresh(Part.EVIDENCE_WORKER),
            "bulk_worker": self.is_fresh(Part.BULK_WORKER),
            "disk": self.free_bytes >= LEAST_FREE_BYTES,
        }


def read_pulses() -> dict[str, datetime] | None:
    try:
        return Pulse.latest()
    except (DatabaseError, InterfaceError):
        return None


def read_health() -> Health:
    cache.get("anything")  # if Redis does not answer, the link notes it
    return Health(
        pulses=read_pulses(),
        free_bytes=shutil.disk_usage(settings.DATA_FOLDER).free,
        has_redis=LINK.is_up if settings.REDIS_URL else None,
    )
