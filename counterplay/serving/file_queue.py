"""Kombu's filesystem transport, made to publish atomically.

Kombu writes a message under its final name, so a worker can pick it up half-written and crash.
"""

from pathlib import Path
from time import time_ns
from typing import Any
from uuid import uuid4

from kombu.transport import filesystem
from kombu.utils.json import dumps


class Channel(filesystem.Channel):
    def _put(self, queue: str, payload: Any, **kwargs: Any) -> None:  # type: ignore[override]
        draft = Path(self.data_folder_out, f"{time_ns()}_{uuid4()}.draft")
        draft.write_text(dumps(payload), encoding="utf-8")
        draft.replace(draft.with_suffix(f".{queue}.msg"))


class Transport(filesystem.Transport):
    Channel = Channel
