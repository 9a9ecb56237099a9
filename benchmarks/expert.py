"""How often does `expert` beat `skilled`, and what does a move cost it?

python -m benchmarks.expert [--games N] [--seed N] [--option KEY=VALUE] [GAME ...]

The games are those of `simulate GAME --bots expert,skilled --swap` with the same seed.
"""

import argparse
from math import sqrt
from statistics import mean
from time import process_time
from typing import Any

from games.bots import BOTS
from games.bots.arena import simulate
from games.bots.search import Expert
from games.engine import AnyRuleset, Move, Options, Rng, View
from games.rulesets import RULESETS

SEED = 2026
GAMES = {"protector": 6000, "defender": 600, "realm": 400, "cyberuno": 1000}
OPTIONS: dict[str, Options] = {"cyberuno": {"deal_cap": 1}}
Z = 1.96


class TimedExpert(Expert):
    def __init__(self) -> None:
        self.seconds: list[float] = []
        """Of CPU time, for each move that was not forced."""

    def choose(self, ruleset: AnyRuleset, view: View[Any], moves: list[Move], rng: Rng) -> Move:
        started = process_time()
        move = super().choose(ruleset, view, moves, rng)
        if len(moves) > 1:
            self.seconds.append(process_time() - started)
        return move


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    middle = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return middle - margin, middle + margin


def measure(game: str, games: int, seed: int, options: Options) -> str:
    expert = TimedExpert()
    tally = simulate(
        RULESETS[game],
        [expert, BOTS["skilled"]],
        games=games,
        options=options,
        seed=seed,
        swap=True,
    )
    won, lost = tally.wins
    line = f"{game} {options}, seed {seed}: won {won}, lost {lost}, {tally.undecided} undecided"
    line += f", {tally.unfinished} unfinished"
    if won + lost:
        low, high = wilson_interval(won, won + lost)
        line += f"; {won / (won + lost):.1%} of decided games ({low:.1%} to {high:.1%})"
    return (
        f"{line}; a choice takes {mean(expert.seconds):.3f} s, at worst {max(expert.seconds):.3f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="by default, as many as were published")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("wanted", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)}")
    flags = parser.parse_args()
    if unknown := set(flags.wanted) - set(GAMES):
        parser.error(f"nothing searches {', '.join(sorted(unknown))}")
    given = dict(each.partition("=")[::2] for each in flags.option)
    for game in flags.wanted or GAMES:
        options = OPTIONS.get(game, {}) | given
        print(measure(game, flags.games or GAMES[game], flags.seed, options), flush=True)


if __name__ == "__main__":
    main()
