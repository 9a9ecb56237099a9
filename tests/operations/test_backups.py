"""The real commands, on real databases."""

import json
import stat
from zipfile import ZipFile

import pytest

from tests.faults.devices import Room
from tests.live.fixtures import watched_server
from tests.live.server import Server, assert_refused

DIGESTS = "tests.live.records.digests"


@pytest.fixture(scope="module")
def backup(seed, tmp_path_factory):
    path = tmp_path_factory.mktemp("backup") / "school.zip"
    assert "Saved" in seed["installation"].command("backup", path).stdout
    return path


def altered(backup, path, change):
    with ZipFile(backup) as original, ZipFile(path, "w") as copy:
        for name in original.namelist():
            copy.writestr(name, change(name, original.read(name)))
    return path


@pytest.mark.sweep
def test_a_restored_school_has_every_row_and_its_keys(seed, backup, empty_server):
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    cut_short = altered(
        backup,
        empty_server.log.with_name("short.zip"),
        lambda name, data: data.partition(b"\n")[2] if "moverecord" in name else data,
    )
    assert_refused(empty_server.command("restore", cut_short), "is damaged")

    assert "Restored" in empty_server.command("restore", backup).stdout
    assert empty_server.evaluate(DIGESTS) == seed["installation"].evaluate(DIGESTS)
    for key in ("secret.key", "student-passwords.key"):
        original = seed["installation"].folder / key
        assert (empty_server.folder / key).read_text() == original.read_text()
    assert_refused(empty_server.command("restore", backup), "not empty")


@pytest.mark.sweep
def test_mistakes_get_plain_messages_and_harm_nothing(seed, backup, empty_server, tmp_path):
    def with_manifest(name, **fields):
        return altered(
            backup,
            tmp_path / name,
            lambda n, data: json.dumps(json.loads(data) | fields) if "manifest" in n else data,
        )

    (notes := tmp_path / "notes.txt").write_text("Not a backup")
    for path, message in {
        tmp_path / "missing.zip": "cannot be read",
        notes: "not a whole Counterplay backup",
        with_manifest("format.zip", format=2): "later release",
        with_manifest("later.zip", migrations=[["games", "9999_later"]]): "games.9999_later",
    }.items():
        assert_refused(empty_server.command("restore", path), message)
    assert_refused(empty_server.command("backup", tmp_path / "new.zip"), "nothing to back up")
    assert_refused(seed["installation"].command("backup", notes), "not a whole Counterplay backup")
    assert_refused(seed["installation"].command("backup", notes / "x.zip"), "cannot be written")
    assert notes.read_text() == "Not a backup"


@pytest.mark.sweep
def test_a_backup_comes_before_a_migration_and_is_migrated_when_restored(empty_server, tmp_path):
    empty_server.command("migrate", "classroom")
    assert not (empty_server.folder / "backups").exists()
    add_school = "from classroom.models import School; School.objects.create(name='Hill School')"
    empty_server.command("shell", "-c", add_school)
    assert "Backed up to" in empty_server.command("migrate").stderr
    empty_server.command("migrate")
    (made,) = (empty_server.folder / "backups").iterdir()

    restored = Server(tmp_path / "restored")
    restored.command("restore", made)
    tables = restored.evaluate(DIGESTS)
    assert (tables["classroom_school"][0], tables["games_gamesession"][0]) == (1, 0)


@pytest.mark.sweep
def test_a_school_that_is_playing_moves_from_sqlite_to_postgresql_and_back(services, tmp_path):
    for name in ("small", "large"):
        (tmp_path / name).mkdir()
    with (
        watched_server(tmp_path / "small", backing=None) as small,
        watched_server(tmp_path / "large", backing=services.backing) as large,
    ):
        tables = small.evaluate("tests.faults.school.main")["tables"]
        with Room(tables, [small.start().port]).playing() as room:
            confirmed = room.moves_confirmed()
            small.command("backup", tmp_path / "small.zip")
        large.command("restore", tmp_path / "small.zip")
        moves = large.evaluate("tests.live.records.moves")
        assert all(move in moves[game] for game, each in confirmed.items() for move in each)

        tables = large.evaluate("tests.faults.school.sign_in_again")["tables"]
        with Room(tables, [large.start().port]).playing() as room:
            large.command("backup", tmp_path / "large.zip")
        assert not any(device.refusals for device in room.devices)
        large.stop()

        large.command("backup", tmp_path / "large.zip")
        back = Server(tmp_path / "back", backing=None)
        back.command("restore", tmp_path / "large.zip")
        assert back.evaluate(DIGESTS) == large.evaluate(DIGESTS)
