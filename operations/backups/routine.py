"""The backups that nobody has to ask for."""

import logging
import shutil
import sys
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from classroom.models import School
from operations.backups.archive import BackupError
from operations.backups.saving import DRAFT, save
from operations.health import LEAST_FREE_BYTES
from operations.models import Pulse

NIGHTLY, BEFORE_MIGRATING = "nightly", "before-migrating"
KEPT = {NIGHTLY: 7, BEFORE_MIGRATING: 3}
NIGHT_HOURS = range(2, 5)
LEAST_GAP = timedelta(hours=12)
LONGEST_GAP = timedelta(hours=30)

logger = logging.getLogger(__name__)


def has_nightly_backups() -> bool:
    """A PostgreSQL server has better tools of its own."""
    return connection.vendor == "sqlite"


def back_up_if_due() -> None:
    """At night, or as soon as may be after a night that was missed."""
    school = School.objects.filter(is_demo=False).order_by("pk").first()
    if school is None or not has_nightly_backups():
        return
    is_night = timezone.localtime(timezone=school.zone).hour in NIGHT_HOURS
    too_recent = _path(NIGHTLY, ago=LEAST_GAP if is_night else LONGEST_GAP)
    if any(each > too_recent for each in _kept(NIGHTLY)):
        return
    try:
        _save_and_rotate(NIGHTLY)
    except BackupError as error:
        logger.error("The nightly backup failed. %s", error)
    else:
        Pulse.note(Pulse.Part.BACKUP)


def back_up_before_migrating(plan: list[object], **kwargs: Any) -> None:
    has_data = bool(MigrationRecorder(connection).applied_migrations())
    if plan and has_data and settings.BACKS_UP_BEFORE_MIGRATING:
        try:
            path = _save_and_rotate(BEFORE_MIGRATING)
        except BackupError as error:
            raise CommandError(f"Nothing was migrated, for want of a backup. {error}") from error
        sys.stderr.write(f"Backed up to {path} before migrating.\n")


def _save_and_rotate(kind: str) -> Path:
    """The oldest goes only once the newest is safe."""
    folder, path = settings.BACKUP_FOLDER, _path(kind)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for draft in folder.glob(f"*{DRAFT}"):
            if draft.stat().st_mtime < (timezone.now() - LEAST_GAP).timestamp():
                draft.unlink()  # its writer was killed
        likely_size = max((each.stat().st_size for each in folder.glob("*.zip")), default=0)
        if shutil.disk_usage(folder).free < likely_size + LEAST_FREE_BYTES:
            raise BackupError(f"{folder} has too little room left.")
        save(path)
        for old in _kept(kind)[: -KEPT[kind]]:
            old.unlink()
    except OSError as error:
        raise BackupError(f"{folder} cannot be used: {error.strerror}.") from error
    return path


def _path(kind: str, ago: timedelta = timedelta()) -> Path:
    """Names sort by time."""
    return settings.BACKUP_FOLDER / f"{kind}-{timezone.now() - ago:%Y-%m-%dT%H%M%SZ}.zip"


def _kept(kind: str) -> list[Path]:
    return sorted(settings.BACKUP_FOLDER.glob(f"{kind}-????-??-??T??????Z.zip"))
