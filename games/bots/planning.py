"""Finding the promising ways to play a turn, by a beam search in one imagined game."""

from collections.abc import Callable, Hashable, Iterable
from heapq import nlargest
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.bots.playouts import Plan, Playouts
from games.engine import AnyRuleset, Move
from games.engine.imagining import copy_of

BEAM_WIDTH = 3


class Branch(NamedTuple):
    chance: float
    """To win, if no more cards are played this turn."""
    moves: Plan
    ending: Plan
    state: Any
    """After `moves`, or None if they end the turn."""


def distinct(ruleset: AnyRuleset, state: Any, seat: int, moves: Iterable[Move]) -> list[Move]:
    """Copies of a card in one hand make the same moves."""
    held: dict[int | None, str] = {piece.id: piece.card for piece in ruleset.hands(state)[seat]}
    firsts: dict[Hashable, Move] = {}
    for move in moves:
        key = (held[move.piece], replace(move, piece=None)) if move.piece in held else move
        firsts.setdefault(key, move)
    return list(firsts.values())


def best_plans(
    playouts: Playouts, state: Any, first_moves: list[Move], must_stop: Callable[[], bool]
) -> list[Plan]:
    """Best first, and only one of any that are judged exactly alike."""
    ruleset, turn = playouts.ruleset, playouts.judge.turn(state)
    plans: dict[float, Plan] = {}
    beam = [Branch(0, (), (), state)]
    while beam:
        reached: dict[Hashable, Branch] = {}
        for branch in beam:
            moves = first_moves
            if branch.moves:
                moves = ruleset.moves(branch.state, playouts.next_prompt(branch.state))
            for move in distinct(ruleset, branch.state, playouts.seat, moves):
                if must_stop():
                    break
                longer = _extended(playouts, branch, move, turn)
                plans.setdefault(longer.chance, longer.moves + longer.ending)
                if longer.state:
                    cards = frozenset(each.piece for each in longer.moves)
                    reached.setdefault((longer.chance, cards), longer)
        beam = nlargest(BEAM_WIDTH, reached.values(), key=lambda each: each.chance)
    return [plans[chance] for chance in sorted(plans, reverse=True)]


def _extended(playouts: Playouts, branch: Branch, move: Move, turn: Hashable) -> Branch:
    state, moves = copy_of(branch.state), (*branch.moves, move)
    playouts.make(state, playouts.next_prompt(state), move)
    goes_on = playouts.let_others_reply(state, turn) is not None
    if branch.ending[:1] == (move,):
        return Branch(branch.chance, moves, branch.ending[1:], state if goes_on else None)
    if not goes_on:
        return Branch(playouts.chance_to_win(state), moves, (), None)
    finished = copy_of(state)
    ending = playouts.stand_pat(finished, turn)
    return Branch(playouts.chance_to_win(finished), moves, ending, state)
