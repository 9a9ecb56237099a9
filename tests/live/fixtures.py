import os
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.live.server import Server
from tests.live.services import Backing, find_program, running_services


@contextmanager
def watched_server(folder, **settings):
    """Stopped at the end, when a traceback in its output fails the test."""
    server = Server(folder / "data", **settings)
    try:
        yield server
    finally:
        server.stop()
    assert not server.log.exists() or "Traceback" not in server.output, server.output


def seed_with(module, folder, *arguments, **settings):
    """An installation that a module's `main` has filled, and what it said of it."""
    server = Server(folder / "data", **settings)
    return {"installation": server, **server.evaluate(f"{module}.main", *arguments)}


def start_seeded(server, seed, *flags):
    server.copy_data_of(seed["installation"])
    return server.start(*flags)


@pytest.fixture
def empty_server(tmp_path):
    """Not yet started, with nothing in its data folder."""
    with watched_server(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def seed(tmp_path_factory):
    return seed_with("tests.live.seed", tmp_path_factory.mktemp("seed"))


@pytest.fixture
def server(empty_server, seed):
    """Running, on its own copy of the seeded school."""
    return start_seeded(empty_server, seed)


def needs(*programs):
    if missing := [each for each in programs if not find_program(each)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"It needs {', '.join(missing)}.")


@pytest.fixture
def services():
    """A PostgreSQL and a Redis that are this test's own, to crash as it likes."""
    needs("initdb", "redis-server")
    with running_services() as (postgres, redis):
        yield SimpleNamespace(
            postgres=postgres, redis=redis, backing=Backing(postgres.url, redis.url)
        )
