"""Run a Celery worker at low priority, for only as long as the parent process lives."""

import os
import sys
import warnings
from threading import Thread
from typing import Any

from celery.beat import Scheduler, Service
from celery.exceptions import SecurityWarning
from celery.signals import worker_init

from counterplay.celery import app
from counterplay.serving.lifeline import exit_with_parent
from counterplay.serving.supervisor import WITH_BEAT

NICENESS = 10


def start_beat(**kwargs: Any) -> None:
    """On a thread, since a process of its own would take 85 MB."""

    def beat() -> None:
        try:
            # Its schedule is in memory, so a crash corrupts nothing.
            Service(app, scheduler_cls=Scheduler).start()
        finally:
            os._exit(1)  # to be started again, worker and all

    Thread(target=beat, name="beat", daemon=True).start()


if __name__ == "__main__":
    os.nice(NICENESS)
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # `serve` has run Django's, which import every view
    # Celery's warning about root guards against pickled tasks; ours are JSON.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    exit_with_parent()
    if WITH_BEAT in sys.argv:
        sys.argv.remove(WITH_BEAT)
        worker_init.connect(start_beat)
    app.start(["--quiet", *sys.argv[1:], "--loglevel=WARNING"])
