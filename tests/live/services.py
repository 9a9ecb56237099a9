"""A throwaway PostgreSQL and Redis, on free loopback ports.

`python -m tests.live.services COMMAND...` runs a command with both.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import psycopg
import redis

from tests.live.waiting import wait_for

THROWAWAY = "COUNTERPLAY_THROWAWAY_SERVICES"
"""Without it, the tests leave alone whatever DATABASE_URL and REDIS_URL point to."""
DEBIAN_POSTGRES = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
SEARCH_PATH = os.pathsep.join([os.environ["PATH"], *map(str, DEBIAN_POSTGRES)])


def find_program(name):
    return shutil.which(name, path=SEARCH_PATH)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Service:
    """It keeps its port and its files when it is stopped and started again."""

    user = None

    def __init__(self, folder):
        self.folder, self.port, self.process = folder, free_port(), None

    def start(self):
        program, *flags = self.command()
        with (self.folder / f"{program}.log").open("a") as log:
            self.process = subprocess.Popen(
                [find_program(program), *flags],
                cwd=self.folder,
                user=self.user,
                stdout=log,
                stderr=log,
            )
        wait_for(self.is_up)

    def crash(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.crash_signal)
            self.process.wait(30)


class Postgres(Service):
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    crash_signal = signal.SIGQUIT

    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"postgres://counterplay@127.0.0.1:{self.port}/postgres"
        if self.user:
            shutil.chown(folder, self.user)
        flags = ["--username=counterplay", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8"]
        initdb = [find_program("initdb"), *flags, "--no-sync", "postgres"]
        subprocess.run(initdb, cwd=folder, user=self.user, check=True, capture_output=True)

    def command(self):
        return ["postgres", "-D", "postgres", "-h", "127.0.0.1", "-k", "", "-p", str(self.port)]

    def is_up(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True


class Redis(Service):
    crash_signal = signal.SIGKILL

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        settings = ["--bind", "127.0.0.1", "--save", "", "--databases", "1000"]
        return ["redis-server", "--port", str(self.port), *settings]

    def is_up(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True


@dataclass(frozen=True)
class Backing:
    """Gives each installation a database of its own, in PostgreSQL and in Redis."""

    database_url: str
    redis_url: str

    @classmethod
    def of_this_run(cls):
        if THROWAWAY in os.environ:
            return cls(os.environ["DATABASE_URL"], os.environ["REDIS_URL"])
        return None

    def new_settings(self, like=None):
        """`like` is the settings of an installation whose database is to be copied."""
        name = f"school_{uuid4().hex}"
        template = like["DATABASE_URL"].rpartition("/")[2] if like else "template1"
        with psycopg.connect(self.database_url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        with redis.Redis.from_url(self.redis_url) as client:
            number = client.incr("installations")
        return {
            "DATABASE_URL": f"{self.database_url.rpartition('/')[0]}/{name}",
            "REDIS_URL": f"{self.redis_url.rpartition('/')[0]}/{number}",
        }


@contextmanager
def running_services():
    with tempfile.TemporaryDirectory(prefix="counterplay-services-") as folder:
        services = Postgres(Path(folder)), Redis(Path(folder))
        try:
            for service in services:
                service.start()
            yield services
        finally:
            for service in services:
                service.crash()


if __name__ == "__main__":
    if not (find_program("initdb") and find_program("redis-server")):
        sys.exit("This needs PostgreSQL and Redis. On Debian: apt install postgresql redis-server")
    with running_services() as (postgres, cache):
        settings = {"DATABASE_URL": postgres.url, "REDIS_URL": cache.url, THROWAWAY: "true"}
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | settings).returncode)
