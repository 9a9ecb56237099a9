"""Where a stored game can be taken up again. Unlike a replay, this asks today's rules."""

from itertools import chain
from typing import Any

from games.engine import AnyRuleset, State
from games.engine.coaching import Recording


def has_decision(ruleset: AnyRuleset, state: State, seat: int) -> bool:
    """One that the bots would wait for."""
    return any(
        len(ruleset.moves(state, prompt)) > 1
        for prompt in state.prompts
        if prompt.seat == seat and (prompt.holds_bots or not prompt.optional)
    )


def decision_near(ruleset: AnyRuleset, game: Recording[Any], revision: int) -> int | None:
    """The seat's next one from this position, or else its last, within a round either way."""
    now = game.positions[revision].round
    for at in chain(range(revision, len(game.positions)), reversed(range(revision))):
        state = game.positions[at]
        if abs(state.round - now) <= 1 and has_decision(ruleset, state, game.seat):
            return at
    return None
