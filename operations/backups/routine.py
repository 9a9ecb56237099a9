"""The backups that nobody has to ask for."""

import logging
import shutil
import sys
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from classroom.models import School
from operations.backups.archive import BackupError, Manifest, read_manifest
from operations.backups.saving import DRAFT, save
from operations.health import LEAST_FREE_BYTES
from operations.models import Pulse

NIGHTLY, BEFORE_MIGRATING = "nightly", "before-migrating"
NIGHTS_KEPT = 7
NIGHT_HOUR = 2
UPGRADE_BACKUPS_LAST = timedelta(days=30)
DRAFTS_LAST = timedelta(hours=12)

logger = logging.getLogger(__name__)


def has_nightly_backups() -> bool:
    """A PostgreSQL server has better tools of its own."""
    return connection.vendor == "sqlite"


def back_up_if_due() -> None:
    """At night, or as soon as may be after a night that was missed."""
    school = School.objects.filter(is_demo=False).order_by("pk").first()
    if school is None or not has_nightly_backups():
        return
    tonight = timezone.localtime(timezone=school.zone) - timedelta(hours=NIGHT_HOUR)
    due_at = tonight.replace(hour=NIGHT_HOUR, minute=0, second=0)
    if any(each >= _path(NIGHTLY, due_at) for each in _kept(NIGHTLY)):
        return
    try:
        _save(_path(NIGHTLY, timezone.now()))
    except BackupError as error:
        logger.error("The nightly backup failed. %s", error)
        return
    Pulse.note(Pulse.Part.BACKUP)
    for old in _kept(NIGHTLY)[:-NIGHTS_KEPT]:
        old.unlink(missing_ok=True)


def back_up_before_migrating(plan: list[object], **kwargs: Any) -> None:
    """An upgrade that keeps failing replaces only backups of the state that it is stuck in."""
    has_data = bool(MigrationRecorder(connection).applied_migrations())
    if not (plan and has_data and settings.BACKS_UP_BEFORE_MIGRATING):
        return
    try:
        manifest = _save(path := _path(BEFORE_MIGRATING, timezone.now()))
    except BackupError as error:
        raise CommandError(f"Nothing was migrated, for want of a backup. {error}") from error
    sys.stderr.write(f"Backed up to {path} before migrating.\n")
    for earlier in set(_kept(BEFORE_MIGRATING)) - {path}:
        with suppress(BackupError):
            if read_manifest(earlier).migrations == manifest.migrations:
                earlier.unlink()


def drop_old_upgrade_backups() -> None:
    """They would fill the disk, and keep students who have since been erased."""
    for path in _kept(BEFORE_MIGRATING):
        if path < _path(BEFORE_MIGRATING, timezone.now() - UPGRADE_BACKUPS_LAST):
            path.unlink(missing_ok=True)


def _save(path: Path) -> Manifest:
    folder = path.parent
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for draft in folder.glob(f"*{DRAFT}"):
            if draft.stat().st_mtime < (timezone.now() - DRAFTS_LAST).timestamp():
                draft.unlink()  # its writer was killed
        likely_size = max((each.stat().st_size for each in folder.glob("*.zip")), default=0)
        if shutil.disk_usage(folder).free < likely_size + LEAST_FREE_BYTES:
            raise BackupError(f"{folder} has too little room left.")
        return save(path)
    except OSError as error:
        raise BackupError(f"{folder} cannot be used: {error.strerror}.") from error


def _path(kind: str, moment: datetime) -> Path:
    """Names sort by time."""
    return settings.BACKUP_FOLDER / f"{kind}-{moment.astimezone(UTC):%Y-%m-%dT%H%M%SZ}.zip"


def _kept(kind: str) -> list[Path]:
    return sorted(settings.BACKUP_FOLDER.glob(f"{kind}-????-??-??T??????Z.zip"))
