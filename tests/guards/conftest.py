import pytest

from tests.live.fixtures import start_seeded, watched_server


@pytest.fixture(scope="module")
def server(tmp_path_factory, seed):
    """One for each file of tests."""
    with watched_server(tmp_path_factory.mktemp("guards")) as server:
        yield start_seeded(server, seed)
