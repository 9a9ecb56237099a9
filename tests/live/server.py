"""The real `serve`, with its worker and beat, on a free loopback port."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import psutil

from tests.live.services import Backing
from tests.live.waiting import is_gone, wait_for

RUNS_BACKING = Backing.of_this_run()
ROOT = Path(__file__).parents[2]
TLS = httpx.create_ssl_context()  # or every client would load the certificates again


def assert_refused(result, message):
    assert result.returncode != 0
    assert message in result.stderr
    assert "Traceback" not in result.stderr


class Server:
    """With no `backing`, it runs on SQLite and the queue of files."""

    program = (sys.executable, ROOT / "manage.py")

    def __init__(self, folder, backing=RUNS_BACKING):
        self.folder, self.backing = folder, backing
        self.port = 0
        self.process = None
        self.log = folder.with_suffix(".log")
        outside = {"DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL"}
        self.environment = {
            name: value for name, value in os.environ.items() if name not in outside
        }
        self.environment["COUNTERPLAY_DATA"] = str(folder)
        self.environment |= backing.new_settings() if backing else {}

    def copy_data_of(self, other):
        shutil.copytree(other.folder, self.folder, dirs_exist_ok=True)
        self.environment |= self.backing.new_settings(other.environment) if self.backing else {}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self.log.read_text()

    def start(self, *flags):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", f"--port={self.port}", *flags],
                cwd=self.folder.parent,
                env=self.environment,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        wait_for(lambda: "Ctrl-C" in self.output or self.process.poll() is not None, seconds=120)
        assert self.process.poll() is None, self.output
        self.port = self.port or int(re.search(r"running at http://[\d.]+:(\d+)", self.output)[1])
        assert httpx.get(f"{self.url}/healthz", timeout=30, trust_env=False).status_code == 200
        return self

    def stop(self, how=signal.SIGINT):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(30)

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def child(self, name):
        running = (child for child in self.children() if not is_gone(child))
        return next((child for child in running if name in child.cmdline()), None)

    def command(self, *arguments):
        return subprocess.run(
            [*self.program, *arguments],
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=600,
        )

    def evaluate(self, function, *arguments):
        """Call a function inside this installation. Its arguments and its result are JSON."""
        module, _dot, name = function.rpartition(".")
        call = f"import json; from {module} import {name}; print(json.dumps({name}{arguments!r}))"
        result = self.command("shell", "-v0", "-c", call)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    def client(self, **settings):
        return httpx.Client(base_url=self.url, timeout=30, trust_env=False, verify=TLS, **settings)
