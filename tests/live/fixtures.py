import json
import shutil

import pytest

from tests.live.server import Server


@pytest.fixture
def empty_server(tmp_path):
    """Not yet started, with nothing in its data folder."""
    server = Server(tmp_path / "data")
    yield server
    server.stop()
    assert not server.log.exists() or "Traceback" not in server.output, server.output


@pytest.fixture(scope="session")
def seed(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("seed") / "data")
    result = server.command("shell", "-v0", "-c", "from tests.live.seed import main; print(main())")
    assert result.returncode == 0, result.stderr
    return {"folder": server.folder, **json.loads(result.stdout)}


@pytest.fixture
def server(empty_server, seed):
    """Running, on its own copy of the seeded school."""
    shutil.copytree(seed["folder"], empty_server.folder)
    return empty_server.start()
