"""Reading a backup into an empty database."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from classroom.plain_sql import insert_sql
from operations.backups import archive
from operations.backups.archive import BackupError, Manifest, Migration, Table

ROWS_AT_ONCE = 500
DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, ValidationError)


def restore(path: Path) -> Manifest:
    """All of it, or the database is left empty. Later migrations are then still to be run."""
    manifest = archive.read_manifest(path)
    models = archive.models_after(manifest.migrations)
    has_other_database = connection.vendor != "sqlite" and any(
        settings.DATA_FOLDER.glob("*.sqlite3")
    )
    if has_other_database or connection.introspection.table_names():
        raise BackupError(
            "This database or data folder is not empty, and nothing was changed. "
            "Restore into a new data folder, and on PostgreSQL a new database."
        )
    try:
        with ZipFile(path) as zipped, _emptied_on_failure():
            keys = {key: zipped.read(f"keys/{key}") for key in archive.KEYS}
            _migrate_to(manifest.migrations)
            with transaction.atomic():
                for name, model in models.items():
                    with zipped.open(f"tables/{name}.jsonl") as lines:
                        _read_rows(model, manifest.tables[name], lines)
                _reset_sequences(list(models.values()))
                for key, secret in keys.items():
                    (settings.DATA_FOLDER / key).write_bytes(secret)
    except DAMAGE as error:
        raise BackupError(f"{path} is damaged, and nothing was restored.") from error
    except (DatabaseError, OSError) as error:
        raise BackupError(f"Nothing was restored: {error}") from error
    return manifest


def _migrate_to(migrations: list[Migration]) -> None:
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    latest = [
        (app, name)
        for app, name in migrations
        if not any(
            later.key in migrations and later.key[0] == app
            for later in graph.node_map[app, name].children
        )
    ]
    executor.migrate(latest)


def _read_rows(model: type[Model], table: Table, lines: IO[bytes]) -> None:
    """By plain SQL, since saving a model would stamp it with the present time."""
    database, by_column = connections["default"], archive.fields_of(model)
    fields = [by_column[each] for each in table.columns]
    name, insert = database.ops.quote_name(model._meta.db_table), insert_sql(model, fields)
    rows = (
        [
            field.get_db_prep_save(field.to_python(value), database)
            for field, value in zip(fields, msgspec.json.decode(line), strict=True)
        ]
        for line in lines
    )
    restored = 0
    with database.cursor() as cursor:
        cursor.execute(f"DELETE FROM {name}")  # noqa: S608 (whatever a migration put there)
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(insert, batch)
            restored += len(batch)
    if restored != table.rows:
        raise EOFError(name)


def _reset_sequences(models: list[type[Model]]) -> None:
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


@contextmanager
def _emptied_on_failure() -> Iterator[None]:
    try:
        yield
    except BaseException:
        with connection.schema_editor() as editor:
            for table in connection.introspection.table_names():
                editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
        raise
