import json
import shutil
from contextlib import contextmanager

import pytest

from tests.live.server import Server


@contextmanager
def watched_server(folder):
    """Stopped at the end, when a traceback in its output fails the test."""
    server = Server(folder / "data")
    yield server
    server.stop()
    assert not server.log.exists() or "Traceback" not in server.output, server.output


def seed_with(module, folder):
    """A data folder that a module's `main` has filled, and what it said of it."""
    server = Server(folder / "data")
    result = server.command("shell", "-v0", "-c", f"from {module} import main; print(main())")
    assert result.returncode == 0, result.stderr
    return {"folder": server.folder, **json.loads(result.stdout)}


def start_seeded(server, seed):
    shutil.copytree(seed["folder"], server.folder)
    return server.start()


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
