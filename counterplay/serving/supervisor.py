import logging
import subprocess
import sys
from threading import Event, Thread
from typing import Self

logger = logging.getLogger(__name__)

CHECK_SECONDS = 0.5


class Supervisor:
    """Keeps Celery's worker and beat running for the length of a `with` block."""

    def __init__(self) -> None:
        worker = ["--pool=solo", "--without-gossip", "--without-mingle", "--without-heartbeat"]
        self._arguments = {"worker": worker, "beat": ["--scheduler=celery.beat.Scheduler"]}
        self._children: dict[str, subprocess.Popen[bytes]] = {}
        self._stopping = Event()
        self._watcher = Thread(target=self._watch, name="supervisor", daemon=True)

    def __enter__(self) -> Self:
        for name in self._arguments:
            self._start(name)
        self._watcher.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        self._watcher.join()
        for child in self._children.values():
            child.kill()
            child.communicate()

    def _start(self, name: str) -> None:
        self._children[name] = subprocess.Popen(  # noqa: S603 (the arguments are all ours)
            [sys.executable, "-m", "counterplay.serving.child", name, *self._arguments[name]],
            stdin=subprocess.PIPE,
            stdout=sys.stderr,
            start_new_session=True,  # Ctrl-C reaches only us, so it is never taken for a crash
        )

    def _watch(self) -> None:
        while not self._stopping.wait(CHECK_SECONDS):
            for name, child in list(self._children.items()):
                if child.poll() is not None:
                    logger.warning(
                        "Celery's %s stopped (%s); restarting it.", name, child.returncode
                    )
                    child.communicate()
                    self._start(name)
