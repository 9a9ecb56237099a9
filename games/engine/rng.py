from collections.abc import Sequence
from functools import cache
from struct import unpack
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")

_MASK = 2**64 - 1
_STEP, _FIRST_MIX, _SECOND_MIX = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


class Rng(Struct):
    """SplitMix64. Its state is one number, and a seed deals alike on every Python version."""

    state: int

    @classmethod
    def seeded(cls, seed: int) -> Self:
        return cls(seed & _MASK)

    def next(self) -> int:
        self.state = mixed = (self.state + _STEP) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * _FIRST_MIX) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * _SECOND_MIX) & _MASK
        return mixed ^ (mixed >> 31)

    def several(self, count: int) -> tuple[int, ...]:
        """The same as so many calls of `next`, but mixed side by side in one long integer."""
        ones, steps, masks = _lanes(count)
        mixed = (self.state * ones + steps) & masks
        mixed = (((mixed ^ (mixed >> 30)) & masks) * _FIRST_MIX) & masks
        mixed = (((mixed ^ (mixed >> 27)) & masks) * _SECOND_MIX) & masks
        mixed ^= mixed >> 31
        self.state = (self.state + count * _STEP) & _MASK
        return unpack(f"<{2 * count}Q", mixed.to_bytes(16 * count, "little"))[::2]

    def below(self, limit: int) -> int:
        return (self.next() * limit) >> 64

    def happens(self, probability: float) -> bool:
        return self.next() < probability * 2**64

    def choice(self, items: Sequence[T]) -> T:
        return items[(self.next() * len(items)) >> 64]

    def shuffle(self, items: list[T]) -> None:
        places = range(len(items) - 1, 0, -1)
        for last, number in zip(places, self.several(len(places)), strict=True):
            other = (number * (last + 1)) >> 64
            items[last], items[other] = items[other], items[last]


@cache
def _lanes(count: int) -> tuple[int, int, int]:
    """1, the next multiple of the step, and the mask, in each lane. 128 bits hold any product."""
    ones = sum(1 << 128 * lane for lane in range(count))
    steps = sum((lane + 1) * _STEP << 128 * lane for lane in range(count))
    return ones, steps, ones * _MASK
