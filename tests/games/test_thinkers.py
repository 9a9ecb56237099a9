"""The pool, with real processes."""

import asyncio
import os
from time import time

import psutil
import pytest

from games.bots import BOTS
from games.engine import Match, Rng, Silence
from games.rulesets import RULESETS
from games.thinking import pool
from games.thinking.puzzle import Puzzle
from tests.live.waiting import is_gone


def puzzle(seconds=60, **changes):
    match = Match.start(RULESETS["protector"], seats=2, options={}, seed=1, log=Silence())
    view = match.view(match.state.prompts[0].seat)
    asked = Puzzle("protector", "expert", view, view.prompts[0].moves, 7, time() + seconds)
    return asked._replace(**changes)


def thinkers():
    running = (child for child in psutil.Process().children() if not is_gone(child))
    return [child for child in running if "games.thinking.thinker" in child.cmdline()]


@pytest.fixture
def run():
    """Runs a story about a pool of one, which must leave no process behind."""

    async def with_a_pool(story):
        async with (one := pool.Pool()).open(size=1):
            await story(one)

    yield lambda story: asyncio.run(with_a_pool(story))
    assert thinkers() == []


def test_a_thinker_starts_when_needed_at_low_priority_and_makes_the_experts_move(run):
    async def story(one):
        assert thinkers() == []
        asked = puzzle()
        expected = BOTS["expert"].choose(RULESETS["protector"], asked.view, asked.moves, Rng(7))
        assert await asyncio.gather(one.solve(asked), one.solve(asked)) == [expected, None]
        (thinker,) = thinkers()
        assert thinker.nice() > os.nice(0)
        assert await one.solve(asked) == expected
        assert thinkers() == [thinker]

    run(story)


def test_a_thinker_that_hangs_or_crashes_gives_no_move_and_is_replaced(run, monkeypatch, caplog):
    async def story(one):
        assert await one.solve(puzzle())
        (thinker,) = thinkers()
        thinker.suspend()
        with monkeypatch.context() as patch:
            patch.setattr(pool, "STUCK_SECONDS", 0.5)
            assert await one.solve(puzzle(seconds=0.1)) is None
            while not one.has_room:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        assert is_gone(thinker)

        assert await one.solve(puzzle(game="no-such-game")) is None
        assert await one.solve(puzzle())
        assert caplog.text.count("A thinker failed") == 2

    run(story)
