"""Do the games always end, how strong is `skilled`, and how long is a lesson's game?

python -m benchmarks.playouts [--games N] [GAME ...]
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from typing import NamedTuple

from games.bots import BOTS
from games.bots.arena import simulate
from games.engine import AnyRuleset, ChoiceOption, Options
from games.rulesets import RULESETS

SEED = 1


class Run(NamedTuple):
    game: str
    bots: tuple[str, ...]
    options: Options
    games: int


def variants(ruleset: AnyRuleset) -> Iterator[Options]:
    """Each value, but the default, of each option that is a choice."""
    for option in ruleset.options:
        if isinstance(option, ChoiceOption):
            yield from ({option.key: value} for value in option.choices if value != option.default)


def plan(games: int, wanted: list[str]) -> Iterator[Run]:
    for game, ruleset in RULESETS.items():
        if wanted and game not in wanted:
            continue
        yield Run(game, ("random", "random"), {}, games)
        for options in variants(ruleset):
            yield Run(game, ("random", "random"), options, games // 10)
        for seats in ruleset.seat_counts[1:]:
            yield Run(game, ("random",) * seats, {}, games // 10)
        yield Run(game, ("skilled", "random"), {}, games // 2)
        yield Run(game, ("skilled", "hasty"), {}, games // 10)
        for rival in ruleset.rivals:
            yield Run(game, (rival.slug, "hasty"), {}, games // 10)
        yield Run(game, ("hasty", "hasty"), ruleset.presets[0].options, games // 10)


def measure(run: Run) -> str:
    bots = [BOTS[slug] for slug in run.bots]
    tally = simulate(
        RULESETS[run.game], bots, games=run.games, options=run.options, seed=SEED, swap=True
    )
    share = tally.wins[0] / run.games
    margin = 1.96 * sqrt(share * (1 - share) / run.games)
    return (
        f"{run.game} {','.join(run.bots)} {run.options or ''}: {run.games} games, "
        f"{tally.unfinished} unfinished; the first bot wins {share:.1%} ± {margin:.1%}; "
        f"{tally.mean_rounds:.1f} rounds and {tally.moves / run.games:.0f} moves a game"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("wanted", nargs="*", metavar="GAME", help="all of them by default")
    flags = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for line in pool.map(measure, plan(flags.games, flags.wanted)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
