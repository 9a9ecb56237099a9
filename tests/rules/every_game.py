"""Random play through every game, player count and option. A new game needs only its probe."""

from importlib import import_module
from itertools import count, islice

import pytest

from games.engine import Log, Match, Rng
from games.rulesets import RULESETS

MOVE_LIMIT = 5000


def probe(ruleset):
    return import_module(f"tests.rules.{ruleset.slug}.probe")


every_setup = pytest.mark.parametrize(
    ("ruleset", "seats", "options"),
    [
        pytest.param(ruleset, seats, options, id=f"{slug}-{seats}-{options}")
        for slug, ruleset in RULESETS.items()
        for options in probe(ruleset).OPTIONS
        for seats in ruleset.seat_counts_with(ruleset.resolve_options(options))
    ],
)


def random_play(ruleset, seats, options, seed):
    """Yields the match and the last move's log, after the deal and after every move."""
    log, rng = Log(), Rng(seed)
    decks = [dict.fromkeys(ruleset.cards, 1)] * seats  # one of everything, where decks count
    match = Match.start(ruleset, seats=seats, options=options, seed=seed, log=log, decks=decks)
    for _ in range(MOVE_LIMIT):
        yield match, log
        if not match.state.prompts:
            return
        prompt, log = rng.choice(match.state.prompts), Log()
        match.play(prompt.seat, prompt.id, rng.choice(ruleset.moves(match.state, prompt)).id, log)
    pytest.fail(f"Seed {seed} did not end in {MOVE_LIMIT} moves")


def positions(ruleset, seats, options, *, total, every=1):
    """So many positions from game after game, which costs the same for long games as for short."""
    played = (each for seed in count() for each in random_play(ruleset, seats, options, seed))
    return islice(played, 0, total * every, every)


def copy_of(match):
    return Match.load(match.ruleset, match.dump())
