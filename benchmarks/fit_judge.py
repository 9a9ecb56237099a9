"""Fit the weights by which `expert` judges a game's positions, and write them to its weights.json.

python -m benchmarks.fit_judge GAME

It needs NumPy, which is no requirement of ours, so put it aside:
pip install --target FOLDER numpy, then run this with PYTHONPATH=FOLDER.

It is a logistic regression with two kinds of evidence. Each position of a whole game is fitted to
a blend of the result and of the judgement of later positions (TD(λ)). That alone misjudges small
differences, such as playing a card now or next turn, and those are what a search decides by. So at
each fork, the difference between two branches is fitted to how they differ some turns later.
"""

import argparse
import gc
import json
from collections.abc import Iterable
from itertools import groupby

import numpy as np

from benchmarks.judged_games import Fork, Game, forks, self_play
from games.engine import Judge, State
from games.rulesets import RULESETS

SAMPLES = {
    "protector": (20_000, 60_000),
    "defender": (7000, 25_000),
    "realm": (5000, 0),
    "cyberuno": (1000, 0),
}
"""How many games, and how many forks."""
LAMBDA = 0.6
PASSES = 8
FORK_WEIGHT = 20
SHRINKAGE = 1.0  # of each weight, towards 0
SMOOTHING = 30.0  # towards the same feature's weight in the next stage, and in the other roles


class Positions:
    """A row for each position, a column for each role and feature. Seat 0's count as positive."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.columns: dict[tuple[str, str], int] = {}
        self.rows: list[tuple[list[int], list[float]]] = []
        self.stages: list[tuple[int, float]] = []
        self.kinds: list[tuple[int, list[str]]] = []
        """Rows of one kind use the same few weights."""
        self.results: dict[int, float] = {}
        """For the rows of finished games."""

    def add(self, state: State, viewer: int) -> int:
        columns, amounts, stage, standings = [], [], (0, 0.0), {}
        if outcome := state.outcome:
            self.results[len(self.rows)] = 0 in outcome.winners if outcome.winners else 0.5
        else:
            stage, standings = self.judge.stage(state), self.judge.standings(state, viewer)
        for side, (role, features) in standings.items():
            columns += [self.columns.setdefault((role, n), len(self.columns)) for n in features]
            amounts += [-amount if side else amount for amount in features.values()]
        self.rows.append((columns, amounts))
        self.stages.append(stage)
        self.kinds.append((stage[0], sorted(each.role for each in standings.values())))
        return len(self.rows) - 1

    def arrays(self) -> tuple[np.ndarray, np.ndarray]:
        """Each row's amounts, and its share of each stage."""
        amounts = np.zeros((len(self.rows), len(self.columns)), np.float32)
        blends = np.zeros((len(self.rows), len(self.judge.stages)), np.float32)
        for row, (columns, values) in enumerate(self.rows):
            stage, blend = self.stages[row]
            amounts[row, columns] = values
            blends[row, stage : stage + 2] = 1 - blend, blend
        return amounts, blends


class Regression:
    def __init__(self, judge: Judge, games: Iterable[Game], forks: Iterable[Fork]) -> None:
        self.positions = positions = Positions(judge)
        self.games = [
            [positions.add(state, number % 2) for state in (*game.turns, game.end)]
            for number, game in enumerate(games)
        ]
        pairs = []
        for seat, *branches in ((each.seat, each.usual, *each.others) for each in forks):
            usual, *others = ([positions.add(state, seat) for state in each] for each in branches)
            pairs += [usual + other for other in others]
        self.pairs = np.array(pairs, int).reshape(-1, 4)
        """Rows: the usual branch after its turn and later, then the other branch likewise."""
        self.amounts, self.blends = positions.arrays()

    def fit(self) -> np.ndarray:
        """Newton's method, with the targets brought up to date at each step."""
        weights = np.zeros((self.amounts.shape[1], self.blends.shape[1]))
        penalty = self._penalty()
        for done in range(PASSES):
            logits = ((self.amounts @ weights.astype(np.float32)) * self.blends).sum(axis=1)
            chances = 1 / (1 + np.exp(-logits.clip(-30, 30)))
            chances[list(self.positions.results)] = list(self.positions.results.values())
            is_warm = done > 1  # until then, the judgement of later positions is worthless
            errors = self._errors(chances, LAMBDA if is_warm else 1)
            pairs = self.pairs if is_warm else self.pairs[:0]
            gaps = FORK_WEIGHT * (chances[pairs] @ [1, -1, -1, 1])
            np.add.at(errors, pairs[:, 0], gaps)
            np.add.at(errors, pairs[:, 2], -gaps)
            gradient = (self.amounts.T @ (self.blends * errors[:, None])).ravel()
            curvature = penalty + self._curvature(chances * (1 - chances), pairs)
            step = np.linalg.solve(curvature, gradient + penalty @ weights.ravel())
            weights -= step.reshape(weights.shape)
        return weights

    def _errors(self, chances: np.ndarray, decay: float) -> np.ndarray:
        judged, errors = chances.tolist(), [0.0] * len(chances)
        for *rows, end in self.games:
            target = judged[end]
            for row in reversed(rows):
                errors[row] = judged[row] - target
                target = decay * target + (1 - decay) * judged[row]
        return np.array(errors, np.float32)

    def _curvature(self, variances: np.ndarray, pairs: np.ndarray) -> np.ndarray:
        singles = [[row] for game in self.games for row in game[:-1]]
        twins = pairs[:, ::2].tolist()
        return self._squares(singles, variances) + FORK_WEIGHT * self._squares(twins, variances)

    def _squares(self, samples: list[list[int]], variances: np.ndarray) -> np.ndarray:
        """The sum of the samples' outer products. A sample is a row, or one row less another."""
        stages = self.blends.shape[1]
        total = np.zeros((self.amounts.shape[1] * stages,) * 2)

        def kind(sample: list[int]) -> list[tuple[int, list[str]]]:
            return [self.positions.kinds[row] for row in sample]

        for _kind, alike in groupby(sorted(samples, key=kind), kind):
            rows = np.array(list(alike))
            amounts, blends = self.amounts[rows], self.blends[rows]
            columns, used = (np.flatnonzero(each.any(axis=(0, 1))) for each in (amounts, blends))
            design = amounts[:, :, columns, None] * blends[:, :, None, used]
            design = design[:, 0] - design[:, 1:].sum(axis=1)
            design = design.reshape(len(rows), -1) * np.sqrt(variances[rows].mean(axis=1))[:, None]
            places = (columns[:, None] * stages + used).ravel()
            total[np.ix_(places, places)] += design.T @ design
        return total

    def _penalty(self) -> np.ndarray:
        stages = self.blends.shape[1]
        steps = np.diff(np.eye(stages), axis=0)
        names = np.array([name for _role, name in self.positions.columns])
        alike = (names[:, None] == names).astype(float)
        across_roles = np.kron(np.eye(len(names)) - alike / alike.sum(axis=0), np.eye(stages))
        across_stages = np.kron(np.eye(len(names)), steps.T @ steps)
        return SHRINKAGE * np.eye(len(across_roles)) + SMOOTHING * (across_roles + across_stages)


def as_json(columns: Iterable[tuple[str, str]], weights: np.ndarray) -> str:
    """A line for each feature."""
    lines: dict[str, list[str]] = {}
    for (role, name), by_stage in sorted(zip(columns, weights.round(3).tolist(), strict=True)):
        lines.setdefault(role, []).append(f"    {json.dumps(name)}: {json.dumps(by_stage)}")
    roles = (f'  "{role}": {{\n' + ",\n".join(each) + "\n  }" for role, each in lines.items())
    return "{\n" + ",\n".join(roles) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(SAMPLES))
    ruleset = RULESETS[parser.parse_args().game]
    game_count, fork_count = SAMPLES[ruleset.slug]
    gc.disable()  # millions of objects pile up, and none of them is garbage
    games = list(self_play(ruleset, game_count))
    regression = Regression(ruleset.judge, games, forks(ruleset, games, fork_count))
    ruleset.judge.weights_file.write_text(as_json(regression.positions.columns, regression.fit()))


if __name__ == "__main__":
    main()
