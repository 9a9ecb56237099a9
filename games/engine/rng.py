from collections.abc import Sequence
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")

_MASK = 2**64 - 1


class Rng(Struct):
    """SplitMix64. Its state is one number, and a seed deals alike on every Python version."""

    state: int

    @classmethod
    def seeded(cls, seed: int) -> Self:
        return cls(seed & _MASK)

    def next(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self.next() * limit) >> 64

    def happens(self, probability: float) -> bool:
        return self.next() < probability * 2**64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = (self.next() * (last + 1)) >> 64  # `below`, without the cost of the call
            items[last], items[other] = items[other], items[last]
