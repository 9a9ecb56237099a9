"""A stored game, read for the coach of one seat."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from games.engine import AnyRuleset
from games.engine.coaching import Mover, Recording, Step
from games.models import MoveRecord
from games.replay.vantage import Vantage


def read_recording(vantage: Vantage) -> Recording[Any]:
    moves = list(vantage.session.moves.all())
    movers = [_mover(vantage, move) for move in moves]
    return recording_of(vantage.session.ruleset, vantage.seat, moves, movers)


def recording_of(
    ruleset: AnyRuleset, seat: int, moves: Sequence[MoveRecord], movers: Sequence[Mover]
) -> Recording[Any]:
    """`moves` and `movers` go by revision, from the deal."""
    positions = [move.load_match(ruleset).state for move in moves]
    scores = [ruleset.scoreboard(state).scores for state in positions]
    steps = []
    for move, mover, (before, after) in zip(
        moves[1:], movers[1:], pairwise(positions), strict=True
    ):
        prompt = next(each for each in before.prompts if each.id == move.prompt)
        steps.append(
            Step(
                revision=move.revision,
                seat=prompt.seat,
                prompt=prompt.kind,
                verb=move.move.partition(":")[0],
                mover=mover,
                before=before,
                after=after,
                events=move.load_events(ruleset),
                chances=move.load_chances(),
            )
        )
    rivals = [each for each in range(len(scores[0])) if ruleset.side(each) != ruleset.side(seat)]
    return Recording(seat=seat, rivals=rivals, steps=steps, positions=positions, scores=scores)


def _mover(vantage: Vantage, move: MoveRecord) -> Mover:
    """With nobody to coach, as when a classmate looks on, no move is anybody's fault."""
    if move.seat != vantage.seat:
        return Mover.OTHER
    if vantage.coached is None:
        return Mover.TEAMMATE
    if move.actor_id == vantage.coached.pk:
        return Mover.SELF
    return Mover.TEAMMATE if move.by_team else Mover.OTHER
