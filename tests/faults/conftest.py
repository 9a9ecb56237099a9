from contextlib import contextmanager

import pytest

from tests.faults.devices import Room
from tests.live.fixtures import watched_server


@pytest.fixture
def embedded(tmp_path):
    """A school on SQLite, not yet started."""
    with watched_server(tmp_path, backing=None) as server:
        server.tables = server.evaluate("tests.faults.school.main")["tables"]
        yield server


@pytest.fixture
def district(services, tmp_path):
    """Two servers that share a data folder, PostgreSQL and Redis."""
    (tmp_path / "second").mkdir()
    with (
        watched_server(tmp_path, backing=services.backing) as first,
        watched_server(tmp_path / "second", backing=None) as second,
    ):
        first.tables = first.evaluate("tests.faults.school.main")["tables"]
        second.environment = first.environment
        yield first.start(), second.start()


@pytest.fixture
def nothing_is_lost():
    """Plays at every table through whatever the test does, and then checks the records."""

    def check(*servers):
        room = Room(servers[0].tables, [server.port for server in servers])
        with room.playing():
            yield room
        stored = servers[0].evaluate("tests.live.records.moves")
        assert {game: sorted(moves) for game, moves in room.moves_confirmed().items()} == {
            game: sorted(moves) for game, moves in stored.items()
        }
        assert [refusal for device in room.devices for refusal in device.refusals] == []
        reports = servers[0].evaluate("tests.live.records.reports_once_caught_up")
        for server in servers:
            server.stop()
        assert reports["PairStat"]
        assert reports == servers[0].evaluate("tests.live.records.reports_from_scratch")

    return contextmanager(check)
