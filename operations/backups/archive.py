"""A backup is a zip: a manifest, the keys, and for each table a file with a JSON array a line.

The manifest names the migrations that had been applied. Tables are read and written through the
models as those migrations left them, so today's models need not match.
"""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import msgspec
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

FORMAT = 1
MANIFEST = "manifest.json"
KEYS = ("secret.key", "student-passwords.key")
LEFT_OUT = {"django_session", "operations_pulse"}
"""Everybody signs in again, and nothing is said to be working that may not be."""

Migration = tuple[str, str]


class BackupError(Exception):
    """Its text is fit to show the operator."""


class Table(msgspec.Struct):
    columns: list[str]
    rows: int


class Manifest(msgspec.Struct):
    format: int
    made_at: datetime
    migrations: list[Migration]
    tables: dict[str, Table]


class _AnyManifest(msgspec.Struct):
    format: int


def read_manifest(path: Path) -> Manifest:
    try:
        with ZipFile(path) as archive:
            text = archive.read(MANIFEST)
        if msgspec.json.decode(text, type=_AnyManifest).format > FORMAT:
            raise BackupError(f"{path} was made by a later release. Upgrade, and try again.")
        return msgspec.json.decode(text, type=Manifest)
    except OSError as error:
        raise BackupError(f"{path} cannot be read: {error.strerror}.") from error
    except (BadZipFile, KeyError, msgspec.DecodeError) as error:
        raise BackupError(f"{path} is not a whole Counterplay backup.") from error


def models_after(migrations: Iterable[Migration]) -> dict[str, type[Model]]:
    """By table."""
    loader, nodes = MigrationLoader(connection), list(migrations)
    if unknown := sorted(set(nodes) - set(loader.graph.nodes)):
        name = ".".join(unknown[0])
        raise BackupError(f"The data is from a later release, which has the migration {name}.")
    models = loader.project_state(nodes).apps.get_models(include_auto_created=True)
    return {each._meta.db_table: each for each in models if each._meta.db_table not in LEFT_OUT}


def fields_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    """By column."""
    return {str(field.column): field for field in model._meta.local_concrete_fields}
