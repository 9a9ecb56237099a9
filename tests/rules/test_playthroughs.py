import os
import subprocess
import sys
from pathlib import Path

import pytest

from games.rulesets import RULESETS


@pytest.mark.parametrize("hash_seed", ["1", "2"])
@pytest.mark.parametrize("game", RULESETS)
def test_a_seed_always_plays_the_saved_transcript(game, hash_seed):
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.rules.transcript", game],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        text=True,
    )
    saved = Path(__file__).parent / game / "playthrough.txt"
    assert printed.splitlines() == saved.read_text().splitlines()
