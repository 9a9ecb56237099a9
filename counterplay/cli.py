"""The `counterplay` command, which is also `manage.py`."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from counterplay.data_folder import DATA_VARIABLE, default_folder


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "counterplay.settings")
    # Settings are read before any command parses its flags, so --demo has to be seen here.
    if "--demo" in sys.argv and not os.environ.get(DATA_VARIABLE):
        os.environ[DATA_VARIABLE] = str(default_folder(demo=True))
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])  # Django would put off its errors
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        is_setting_up = bool({"serve", "migrate"} & set(sys.argv))
        advice = "" if is_setting_up else "\nIf it is new, run `serve` once first."
        sys.exit(f"The database cannot be used: {error}{advice}")
