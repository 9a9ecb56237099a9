"""Run inside a server's own database, to read what it holds."""

from hashlib import sha256

import msgspec
from django.apps import apps

from analytics.backlog import stale_standings, uncollected_checks, uncollected_games
from analytics.models import Cursor, Observation, PairStat, Standing, StudentWeek, TermStat
from analytics.services.rebuilding import rebuild
from classroom.models import School
from games.models import GameSession, MoveRecord
from operations.backups.archive import LEFT_OUT
from tests.live.waiting import wait_for

REPORTED = (Observation, PairStat, TermStat, StudentWeek)


def moves():
    """By game, in order."""
    found = {}
    for each in MoveRecord.objects.exclude(revision=0).order_by("session", "revision"):
        found.setdefault(str(each.session_id), []).append([each.prompt, each.move])
    return found


def digests():
    """Of every row of every table that a backup holds, alike on either kind of database."""
    found = {}
    for model in apps.get_models(include_auto_created=True):
        if model._meta.db_table not in LEFT_OUT:
            rows = sorted(
                msgspec.json.encode(row, order="sorted") for row in model._base_manager.values()
            )
            found[model._meta.db_table] = [len(rows), sha256(b"".join(rows)).hexdigest()]
    return found


def reports():
    return {
        model.__name__: sorted(
            msgspec.json.encode({**row, "id": None}, order="sorted").decode()
            for row in model.objects.values()
        )
        for model in REPORTED
    }


def reports_once_caught_up():
    backlog = (
        uncollected_games(GameSession.objects.all()),
        uncollected_checks(),
        stale_standings(),
    )
    wait_for(lambda: not any(each.exists() for each in backlog), seconds=90)
    return reports()


def reports_from_scratch():
    for model in (*REPORTED, Cursor, Standing):
        model.objects.all().delete()
    for school in School.objects.all():
        rebuild(school)
    return reports()
