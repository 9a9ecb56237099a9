"""The folder that holds an installation's database, keys and task queue."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

DATA_VARIABLE = "COUNTERPLAY_DATA"


def default_folder(*, demo: bool = False) -> Path:
    return user_data_path("counterplay", appauthor=False) / ("demo" if demo else "school")


def open_folder() -> Path:
    folder = Path(os.environ.get(DATA_VARIABLE) or default_folder()).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "queue").mkdir(exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be used: {error.strerror}. "
            f"Set {DATA_VARIABLE} to a folder that you can write to."
        ) from error
    return folder


def stored_key(path: Path) -> str:
    """Read a key, generating it on first use."""
    if not path.exists():
        with FileLock(path.with_name("keys.lock")):
            if not path.exists():
                draft = path.with_suffix(".draft")
                draft.touch(mode=0o600)
                draft.write_text(secrets.token_urlsafe(50))
                draft.replace(path)
    return path.read_text().strip()
