"""The simulated games that `fit_judge` learns from."""

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import NamedTuple

from games.bots.playouts import rule_of_thumb
from games.engine import AnyRuleset, Match, Move, Rng, Silence, State
from games.engine.imagining import copy_of

SEED = 1
EXPLORATION = 0.08
VARIATIONS = 4
WHIM = 0.4
FORK_TURNS = 4

Narrowing = Callable[[list[Move]], list[Move]]


class Game(NamedTuple):
    turns: list[State]
    """As each began."""
    end: State


class Branch(NamedTuple):
    """One way to play a turn: where it led at once, and where some turns later."""

    after: State
    later: State


class Fork(NamedTuple):
    seat: int
    usual: Branch
    others: list[Branch]


def self_play(ruleset: AnyRuleset, games: int) -> Iterator[Game]:
    """Rules of thumb play both seats, with some random moves so that other positions turn up.

    Every other game has the default options, and the rest go through the presets.
    """
    rng, log, judge = Rng.seeded(SEED), Silence(), ruleset.judge
    settings = cycle(each for preset in ruleset.presets for each in ({}, preset.options))
    decks = [rival.deck for rival in ruleset.rivals] or [None]
    for _ in range(games):
        brought = [rng.choice(decks), rng.choice(decks)]
        match = Match.start(
            ruleset, seats=2, options=next(settings), seed=rng.next(), log=log, decks=brought
        )
        state, turns = match.state, []
        turn = judge.turn(state)
        while state.prompts:
            if judge.turn(state) != turn:
                turn = judge.turn(state)
                turns.append(copy_of(state))
            prompt = state.prompts[0]
            moves = ruleset.moves(state, prompt)
            moves = [rng.choice(moves)] if rng.happens(EXPLORATION) else moves
            match.apply(prompt, rule_of_thumb(match, prompt.seat, moves), log)
        yield Game(turns, state)


def forks(ruleset: AnyRuleset, games: list[Game], count: int) -> Iterator[Fork]:
    """One turn is played in several ways, and rules of thumb play on with the same cards."""
    rng, judge = Rng.seeded(SEED), ruleset.judge
    for _ in range(count):
        start = rng.choice(rng.choice(games).turns)
        seat = start.prompts[-1].seat
        whims = [_whim(ruleset, start, seat, rng) for _ in range(VARIATIONS)]
        afters, judged = [], []
        for narrow in (list, *whims):
            after = _played_on(ruleset, start, 1, {seat: narrow})
            if not after.outcome and (standings := judge.standings(after, seat)) not in judged:
                afters.append(after)
                judged.append(standings)
        if len(afters) > 1:
            usual, *others = (Branch(e, _played_on(ruleset, e, FORK_TURNS, {})) for e in afters)
            yield Fork(seat, usual, others)


def _whim(ruleset: AnyRuleset, state: State, seat: int, rng: Rng) -> Narrowing:
    """Either one card is left alone, or cards are now and then picked at random."""
    hand = ruleset.hands(state)[seat]
    if hand and rng.happens(0.5):
        spared = rng.choice(hand).id
        return lambda moves: [move for move in moves if move.piece != spared]

    def at_random(moves: list[Move]) -> list[Move]:
        cards = [move for move in moves if move.piece is not None]
        return [rng.choice(cards)] if cards and rng.happens(WHIM) else moves

    return at_random


def _played_on(ruleset: AnyRuleset, start: State, turns: int, whims: dict[int, Narrowing]) -> State:
    match, judge, log = Match(ruleset, copy_of(start)), ruleset.judge, Silence()
    state = match.state
    for _ in range(turns):
        turn = judge.turn(state)
        while state.prompts and judge.turn(state) == turn:
            prompt = state.prompts[0]
            moves = ruleset.moves(state, prompt)
            if prompt.seat in whims:
                moves = whims[prompt.seat](moves) or moves
            match.apply(prompt, rule_of_thumb(match, prompt.seat, moves), log)
    return state
