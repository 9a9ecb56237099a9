"""Writing a backup, from one moment's view of a database that may be in use."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.utils import timezone

from classroom.student_passwords import read_password
from operations.backups import archive
from operations.backups.archive import BackupError, Manifest, Table

ROWS_AT_ONCE = 500
DRAFT = ".draft"


def save(path: Path) -> Manifest:
    """The file appears only once it is whole, and only its owner can read it."""
    if not MigrationRecorder(connection).applied_migrations():
        raise BackupError("There is nothing to back up: this database has never been served.")
    if path.exists():
        archive.read_manifest(path)  # only a backup may be replaced
    try:
        with NamedTemporaryFile(dir=path.parent, suffix=DRAFT, delete=False) as draft:
            try:
                manifest = _write(draft)
                draft.flush()
                os.fsync(draft.fileno())
                Path(draft.name).replace(path)
            finally:
                Path(draft.name).unlink(missing_ok=True)
    except OSError as error:
        raise BackupError(f"{path} cannot be written: {error.strerror}.") from error
    return manifest


def _write(file: IO[bytes]) -> Manifest:
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as zipped, _one_moment():
        migrations = sorted(MigrationRecorder(connection).applied_migrations())
        manifest = Manifest(archive.FORMAT, timezone.now(), migrations, {})
        models = archive.models_after(migrations)
        _check_keys(models)
        for name, model in models.items():
            with zipped.open(f"tables/{name}.jsonl", "w", force_zip64=True) as lines:
                manifest.tables[name] = _write_rows(model, lines)
        for key in archive.KEYS:
            zipped.write(settings.DATA_FOLDER / key, f"keys/{key}")
        zipped.writestr(archive.MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
    return manifest


def _check_keys(models: dict[str, type[Model]]) -> None:
    """With the wrong data folder, new keys would be saved, and open no student's password."""
    if users := models.get("classroom_user"):
        students = users._base_manager.exclude(encrypted_password="").only("encrypted_password")
        if students.exists() and not any(map(read_password, students.iterator())):  # type: ignore[arg-type]
            raise BackupError(
                f"The keys in {settings.DATA_FOLDER} are not this database's. Set COUNTERPLAY_DATA "
                "as `serve` has it. If the keys are lost, replace one student's card first."
            )


def _write_rows(model: type[Model], lines: IO[bytes]) -> Table:
    fields, encoder = archive.fields_of(model), msgspec.json.Encoder()
    table = Table(list(fields), rows=0)
    query = model._base_manager.order_by().values_list(*(each.attname for each in fields.values()))
    rows = query.iterator(ROWS_AT_ONCE)
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        lines.write(encoder.encode_lines(batch))
        table.rows += len(batch)
    return table


@contextmanager
def _one_moment() -> Iterator[None]:
    """A transaction that sees no later commit, and holds none up."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take the write lock
            try:
                yield
            finally:
                connection.rollback()
