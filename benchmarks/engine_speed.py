"""How many moves a second do random playouts make, and how does RLCard's UNO compare?

python -m benchmarks.engine_speed [--repeats N] [GAME ...]

RLCard is timed too if it can be imported. It is no requirement of ours, so put it aside:
pip install --target FOLDER rlcard, then run this with PYTHONPATH=FOLDER.
"""

import argparse
import random
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from itertools import count
from statistics import median
from time import process_time
from typing import NamedTuple

from games.engine import AnyRuleset, Match, Silence
from games.rulesets import RULESETS
from games.rulesets.cyberuno.legality import DRAWN

SECONDS_EACH = 0.3
RLCARD, STRICT = "RLCard's UNO", "cyberuno, counted as RLCard counts"


class Length(NamedTuple):
    """Of one game."""

    moves: int
    strict_moves: int
    """Cards played and draws. RLCard has no other move, and a draw there plays its card too."""


def our_games(ruleset: AnyRuleset) -> Iterator[Length]:
    """Whole games for two with the default options, each from its deal."""
    log, choose = Silence(), random.Random(1).choice  # noqa: S311 (nothing secret)
    for seed in count():
        match = Match.start(ruleset, seats=2, options={}, seed=seed, log=log)
        state, moves, strict_moves = match.state, 0, 0
        while state.prompts:
            prompt = state.prompts[0]
            move = choose(ruleset.moves(state, prompt))
            match.apply(prompt, move, log)
            moves += 1
            if prompt.kind != DRAWN and (move.piece is not None or move.verb == "draw"):
                strict_moves += 1
        yield Length(moves, strict_moves)


def rlcard_games() -> Iterator[Length]:
    """The bare game, without the environment that encodes observations."""
    game = import_module("rlcard.games.uno.game").UnoGame()
    choose = random.Random(1).choice  # noqa: S311
    while True:
        seen, moves = game.init_game()[0], 0
        while not game.is_over():
            seen = game.step(choose(seen["legal_actions"]))[0]
            moves += 1
        yield Length(moves, moves)


def rates(games: Iterator[Length]) -> tuple[float, float]:
    """Moves, and strict moves, for each second of CPU time."""
    started, moves, strict_moves = process_time(), 0, 0
    while (spent := process_time() - started) < SECONDS_EACH:
        length = next(games)
        moves += length.moves
        strict_moves += length.strict_moves
    return moves / spent, strict_moves / spent


def measure(wanted: list[str], repeats: int) -> dict[str, list[float]]:
    """They take turns, so that a slow spell of the machine's falls on all alike."""
    players = {game: our_games(RULESETS[game]) for game in wanted}
    if find_spec("rlcard"):
        players[RLCARD] = rlcard_games()
    for games in players.values():
        next(games)  # imports are no part of it
    samples: dict[str, list[float]] = {}
    for _ in range(repeats):
        for name, games in players.items():
            rate, strict_rate = rates(games)
            samples.setdefault(name, []).append(rate)
            if name == "cyberuno":
                samples.setdefault(STRICT, []).append(strict_rate)
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("wanted", nargs="*", metavar="GAME", help="all of them by default")
    flags = parser.parse_args()
    if flags.repeats < 1 or not set(flags.wanted) <= set(RULESETS):
        parser.error(f"Give at least 1 repeat, and games from: {', '.join(RULESETS)}.")
    samples = measure(flags.wanted or list(RULESETS), flags.repeats)
    print(f"Moves a second of CPU time: the median of {flags.repeats}, and the range")
    for name, each in samples.items():
        line = f"{name:36} {median(each):9,.0f}  ({min(each):,.0f} to {max(each):,.0f})"
        if RLCARD in samples and name in ("cyberuno", STRICT):
            ratios = [ours / theirs for ours, theirs in zip(each, samples[RLCARD], strict=True)]
            line += f"  {median(ratios):.2f} times RLCard's"
        print(line)
    if RLCARD not in samples:
        print("RLCard is not installed; --help says how to compare with it.")


if __name__ == "__main__":
    main()
