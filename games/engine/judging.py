"""Who is likely to win from here? A search asks, where it stops looking ahead."""

import json
import sys
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from games.engine.state import State

StateT = TypeVar("StateT", bound=State)


class Standing(NamedTuple):
    """How one side stands as a turn begins."""

    role: str
    """Its place in the order of play. Each role has weights of its own."""
    features: Mapping[str, float]


class Judge(ABC, Generic[StateT]):
    """A linear evaluation, whose weights are fitted to simulated games.

    A feature has a weight for each stage of the game, and between two stages they are blended.
    They are kept in `weights.json`, beside the subclass. A judge can see every card, so a bot may
    show it only imagined states.
    """

    stages: tuple[float, ...]
    """Values of `time_left`, in rising order."""
    turns_ahead: int
    """How many turns a search plays out before it asks, counting the present one."""
    budget: int
    """How many moves a search may imagine in order to choose one."""

    @abstractmethod
    def turn(self, state: StateT) -> Hashable:
        """Anything that changes when a turn begins, and only then."""

    @abstractmethod
    def can_plan(self, state: StateT, seat: int) -> bool:
        """Whether it has a run of moves to make, which others can hardly disturb."""

    @abstractmethod
    def time_left(self, state: StateT) -> float:
        """A rough measure, in any unit."""

    @abstractmethod
    def standings(self, state: StateT, viewer: int) -> dict[int, Standing]:
        """By side, for those that are still in. Cards that are hidden from `viewer` are mere
        guesses, so the less that they count, the fewer games a search has to imagine."""

    def strengths(self, state: StateT, viewer: int) -> dict[int, float]:
        """By side: the logarithm of its chance to win, give or take a constant."""
        stage, blend = self.stage(state)
        strengths = {}
        for side, (role, features) in self.standings(state, viewer).items():
            weights, strength = self.weights[role], 0.0
            for name, amount in features.items():
                if amount and (weight := weights.get(name)):
                    strength += amount * (weight[stage] * (1 - blend) + weight[stage + 1] * blend)
            strengths[side] = strength
        return strengths

    def stage(self, state: StateT) -> tuple[int, float]:
        """The index of a stage, and how far the game lies from it towards the next, 0 to 1."""
        left, stages, index = self.time_left(state), self.stages, 0
        while index < len(stages) - 2 and left > stages[index + 1]:
            index += 1
        blend = (left - stages[index]) / (stages[index + 1] - stages[index])
        return index, min(1, max(0, blend))

    @property
    def weights_file(self) -> Path:
        return Path(str(sys.modules[type(self).__module__].__file__)).with_name("weights.json")

    @cached_property
    def weights(self) -> dict[str, dict[str, list[float]]]:
        """By role, feature and stage."""
        return dict(json.loads(self.weights_file.read_text()))
