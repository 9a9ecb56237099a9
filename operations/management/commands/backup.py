from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from operations.backups.archive import BackupError
from operations.backups.saving import save
from operations.models import Pulse


class Command(BaseCommand):
    help = "Save the database and its keys in one file. It is safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, or an earlier backup to replace")

    def handle(self, *args: Any, file: Path, **flags: Any) -> None:
        try:
            manifest = save(file)
        except BackupError as error:
            raise CommandError(str(error)) from error
        with suppress(DatabaseError):  # a full disk is a good reason to have made one
            Pulse.note(Pulse.Part.BACKUP)
        rows = sum(table.rows for table in manifest.tables.values())
        self.stdout.write(f"Saved {rows:,} rows in {file}. It holds students' records and keys.")
