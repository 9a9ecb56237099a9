"""Deals a tutorial, and finds the move that its script asks for next."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from games.engine import AnyRuleset, Match, Move, Piece, Prompt, Silence


class Cued(NamedTuple):
    prompt: Prompt
    move: Move
    say: str


def deal_tutorial(ruleset: AnyRuleset) -> Match[Any, Any]:
    tutorial = ruleset.tutorial
    match = Match.start(ruleset, seats=2, options=tutorial.options, seed=0, log=Silence())
    tutorial.arrange(match.state)
    return match


def cued_move(match: Match[Any, Any], revision: int) -> Cued | None:
    """None after the end, or if a later release has changed the script under a saved game."""
    ruleset, state = match.ruleset, match.state
    if revision >= len(ruleset.tutorial.script):
        return None
    cue = ruleset.tutorial.script[revision]
    cards: dict[int | None, str] = {p.id: p.card for p in _pieces(ruleset.board(state, cue.seat))}
    fitting = (
        Cued(prompt, move, cue.say)
        for prompt in state.prompts
        if prompt.seat == cue.seat
        for move in ruleset.moves(state, prompt)
        if (move.verb, cards.get(move.piece)) == (cue.verb, cue.card)
        and cue.choice in (None, move.choice)
    )
    return next(fitting, None)


def _pieces(part: object) -> Iterator[Piece]:
    """Every piece on a board, however the game lays it out."""
    if isinstance(part, Piece):
        yield part
    elif isinstance(part, Struct | list | tuple):
        for inner in astuple(part) if isinstance(part, Struct) else part:
            yield from _pieces(inner)
