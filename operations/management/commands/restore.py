from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from operations.backups.archive import BackupError
from operations.backups.restoring import restore


class Command(BaseCommand):
    help = "Read a backup into an empty data folder, and on PostgreSQL an empty database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **flags: Any) -> None:
        try:
            manifest = restore(file)
        except BackupError as error:
            raise CommandError(str(error)) from error
        settings.BACKS_UP_BEFORE_MIGRATING = False  # that would be this file again
        call_command("migrate", verbosity=0, interactive=False)
        rows = sum(table.rows for table in manifest.tables.values())
        self.stdout.write(f"Restored {rows:,} rows, as of {manifest.made_at:%Y-%m-%d %H:%M} UTC.")
