"""Keep `serve`'s other processes running."""

import logging
import os
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple

from django.conf import settings

from counterplay.data_folder import DATA_VARIABLE

logger = logging.getLogger(__name__)

WORKER = ["worker", "--pool=solo", "--without-gossip", "--without-mingle", "--without-heartbeat"]
WITH_BEAT = "--with-beat"
CHECK_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 30


class Child(NamedTuple):
    name: str
    module: str
    arguments: Sequence[str]
    descriptors: Sequence[int] = ()


def background_children(evidence_workers: int) -> list[Child]:
    celery = "counterplay.serving.child"
    return [
        *[Child("evidence worker", celery, [*WORKER, "--queues=evidence"])] * evidence_workers,
        # Apart, so that evidence never waits for it.
        Child("bulk worker", celery, [WITH_BEAT, *WORKER, "--queues=bulk"]),
    ]


def web_child(listener: socket.socket) -> Child:
    descriptor = listener.fileno()
    return Child("web process", "counterplay.serving.web", [str(descriptor)], [descriptor])


@contextmanager
def supervising(children: Sequence[Child]) -> Iterator[None]:
    stopping = Event()
    watchers = [
        Thread(target=_keep_running, args=(child, stopping), daemon=True) for child in children
    ]
    for watcher in watchers:
        watcher.start()
    try:
        yield
    finally:
        stopping.set()
        for watcher in watchers:
            watcher.join()


def _keep_running(child: Child, stopping: Event) -> None:
    """A child that keeps crashing is restarted less and less often."""
    pause = 0.0
    while not stopping.wait(pause):
        started = monotonic()
        with _start(child) as process:
            while process.poll() is None and not stopping.wait(CHECK_SECONDS):
                pass
            process.kill()
        if not stopping.is_set():
            ran_well = monotonic() - started > LONGEST_PAUSE_SECONDS
            pause = 0 if ran_well else min(2 * pause + CHECK_SECONDS, LONGEST_PAUSE_SECONDS)
            logger.warning("The %s stopped (%s); restarting it.", child.name, process.returncode)


def _start(child: Child) -> subprocess.Popen[bytes]:
    inherited = {
        DATA_VARIABLE: str(settings.DATA_FOLDER),
        "COUNTERPLAY_BACKUPS": str(settings.BACKUP_FOLDER),
        "COUNTERPLAY_HOSTS": ",".join(settings.ALLOWED_HOSTS),
    }
    return subprocess.Popen(  # noqa: S603 (the arguments are all ours)
        [sys.executable, "-m", child.module, *child.arguments],
        # `-m` imports from here, so it must be where we are installed.
        cwd=Path(__file__).parents[2],
        env=os.environ | inherited,
        stdin=subprocess.PIPE,
        stdout=sys.stderr,
        pass_fds=child.descriptors,
        start_new_session=True,  # Ctrl-C reaches only us, so it is never taken for a crash
    )
