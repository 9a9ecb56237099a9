"""What each release stored must open, whole, in this one."""

import json
from importlib.metadata import version

import pytest

from games.rulesets import RULESETS
from tests.stored.school import HERE


@pytest.mark.parametrize("backup", sorted(HERE.glob("*.zip")), ids=lambda path: path.stem)
def test_its_games_are_resumed_and_its_reports_rebuilt(backup, empty_server):
    facts = json.loads(backup.with_suffix(".json").read_text())
    kinds = {(game, status) for game, status, *_rest in facts["games"].values()}
    assert len(kinds) == 2 * len({game for game, _status in kinds})
    assert facts["evidence"]

    empty_server.command("restore", backup).check_returncode()
    rebuilt, ends = empty_server.evaluate("tests.stored.contents.carry_on")
    assert rebuilt == facts
    assert ends == [["finished", 200, 200, 200]] * len(facts["games"])


def test_this_release_has_stored_a_game_of_every_kind():
    facts = json.loads((HERE / f"{version('counterplay')}.json").read_text())
    assert {game for game, *_rest in facts["games"].values()} == set(RULESETS)
