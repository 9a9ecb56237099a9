"""The `counterplay` command, which is also `manage.py`."""

import os
import sys

from django.core.management import execute_from_command_line

from counterplay.data_folder import DATA_VARIABLE, DataFolderError, default_folder, open_folder


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "counterplay.settings")
    # Settings are read before any command parses its flags, so --demo has to be seen here.
    if "--demo" in sys.argv and not os.environ.get(DATA_VARIABLE):
        os.environ[DATA_VARIABLE] = str(default_folder(demo=True))
    try:
        open_folder()
    except DataFolderError as error:
        sys.exit(str(error))
    execute_from_command_line()
