from datetime import datetime, timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from classroom.models import School
from operations import tasks
from operations.backups import routine
from operations.models import Pulse

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite is backed up nightly."),
]


@pytest.fixture
def backups_after(settings, tmp_path):
    """Does the chores at some local times, and lists the backups that there are then."""
    settings.BACKUP_FOLDER = tmp_path / "backups"
    school = School.objects.create(name="Hill School", time_zone="America/Chicago")

    def run(*days_and_hours):
        for day, hour in days_and_hours:
            moment = datetime(2027, 1, 1, tzinfo=school.zone) + timedelta(days=day - 1, hours=hour)
            with time_machine.travel(moment, tick=False):
                tasks.do_nightly_chores()
        return sorted(each.name for each in settings.BACKUP_FOLDER.iterdir())

    return run


def test_there_is_one_at_first_then_one_a_night_and_a_missed_night_is_made_up(backups_after):
    assert backups_after((1, 9), (1, 23), (2, 2), (2, 3), (2, 15), (3, 7), (3, 9)) == [
        "nightly-2027-01-01T150000Z.zip",
        "nightly-2027-01-02T080000Z.zip",
        "nightly-2027-01-03T130000Z.zip",
    ]
    assert Pulse.latest()["backup"].day == 3


def test_only_the_latest_are_kept_and_other_files_are_left(backups_after, settings, monkeypatch):
    monkeypatch.setattr(routine, "NIGHTS_KEPT", 2)
    settings.BACKUP_FOLDER.mkdir()
    (settings.BACKUP_FOLDER / "nightly-keep-this.zip").touch()
    assert backups_after((1, 2), (2, 2), (3, 2)) == [
        "nightly-2027-01-02T080000Z.zip",
        "nightly-2027-01-03T080000Z.zip",
        "nightly-keep-this.zip",
    ]


def test_none_is_made_that_might_fill_the_disk(backups_after, monkeypatch, caplog):
    first = backups_after((1, 2))
    monkeypatch.setattr(routine, "LEAST_FREE_BYTES", 10**18)
    assert backups_after((2, 2)) == first
    assert "too little room" in caplog.text


def test_an_upgrade_that_keeps_failing_keeps_the_backup_from_before_it(backups_after, wait):
    def try_to_upgrade():
        routine.back_up_before_migrating(plan=["more"])
        wait(60)

    recorder = MigrationRecorder(connection)
    recorder.record_unapplied("operations", "0001_initial")
    try_to_upgrade()
    (original,) = backups_after()
    recorder.record_applied("operations", "0001_initial")
    for _ in range(4):
        try_to_upgrade()
    assert (len(backups_after()), backups_after()[0]) == (2, original)
    wait(timedelta(days=30))
    routine.drop_old_upgrade_backups()
    assert backups_after() == []


def test_a_backup_refuses_keys_that_are_not_the_databases(cast, settings, tmp_path):
    settings.STUDENT_PASSWORD_KEY = "from another data folder"
    with pytest.raises(CommandError, match="COUNTERPLAY_DATA"):
        call_command("backup", tmp_path / "school.zip")
    assert list(tmp_path.iterdir()) == []
