"""Hints are a teacher's option, and what is done with them is no evidence."""

from itertools import count, pairwise

import pytest

from analytics.services.evidence import collect_play
from games.rulesets import RULESETS
from games.services.play import make_move
from tests.rules.coached import played_out
from tests.tables import saved_game


def first_chance(ruleset):
    """From games between bots: a move that settles a chance of seat 0, and the one before."""
    options = ruleset.presets[0].options
    games = (played_out(ruleset, ["hasty", "hasty"], options, seed) for seed in count())
    return next(
        (before, move)
        for game in games
        for before, move in pairwise(game.moves)
        if move.seat == 0 and any(chance.seat == 0 for chance in move.load_chances())
    )


@pytest.mark.parametrize("game", [slug for slug, each in RULESETS.items() if each.offers_hints])
def test_the_same_move_is_evidence_only_without_hints(game, cast):
    ruleset = RULESETS[game]
    before, move = first_chance(ruleset)
    observed = {}
    for hints in (True, False):
        seated = [cast.student, cast.classmate]
        session = saved_game(before.load_match(ruleset), seated, hints=hints)
        make_move(session.players.get(seat=0), move.prompt, move.move)
        collect_play(session.pk)
        observed[hints] = session.observations.filter(student=cast.student).exists()
    assert observed == {True: False, False: True}
