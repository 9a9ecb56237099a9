"""Resources in six colors and wild, and the ways of paying a cost with them."""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

LETTERS = "EANICF*"
"""Endpoint, Application, Network, Internet, Cloud, inFrastructure, and wild."""
WILD = LETTERS.index("*")

Pool = tuple[int, ...]
"""An amount for each of `LETTERS`."""

NOTHING: Pool = (0,) * len(LETTERS)


class Cost(NamedTuple):
    generic: int
    coloured: Pool

    @property
    def total(self) -> int:
        return self.generic + sum(self.coloured)


@lru_cache(maxsize=10_000)
def parse_pool(letters: str) -> Pool:
    return tuple(letters.count(letter) for letter in LETTERS)


@lru_cache(maxsize=10_000)
def spell(pool: Pool) -> str:
    return "".join(letter * amount for letter, amount in zip(LETTERS, pool, strict=True))


def parse_cost(price: str) -> Cost:
    return Cost(int(price.rstrip(LETTERS) or 0), parse_pool(price))


@lru_cache(maxsize=10_000)
def add(*pools: Pool) -> Pool:
    return tuple(map(sum, zip(NOTHING, *pools, strict=True)))


@lru_cache(maxsize=10_000)
def less(pool: Pool, taken: Pool) -> Pool:
    return tuple(max(0, have - gone) for have, gone in zip(pool, taken, strict=True))


def discounted(cost: Cost, by: int, free: Pool) -> Cost:
    """A discount goes first to a color that is missing, then to the generic part."""
    if not by:
        return cost
    generic, coloured = cost.generic, list(cost.coloured)
    for _ in range(min(by, cost.total)):
        missing = [colour for colour, need in enumerate(coloured) if need > free[colour]]
        if generic and not missing:
            generic -= 1
        else:
            coloured[missing[0] if missing else coloured.index(max(coloured))] -= 1
    return Cost(generic, tuple(coloured))


@lru_cache(maxsize=100_000)
def can_pay(free: Pool, cost: Cost) -> bool:
    return sum(less(cost.coloured, free)) <= free[WILD] and cost.total <= sum(free)


@lru_cache(maxsize=100_000)
def payments(free: Pool, cost: Cost, others: frozenset[Cost]) -> tuple[Pool, ...]:
    """The ways worth choosing between: each leaves a different set of `others` affordable."""
    if not can_pay(free, cost):
        return ()
    short = less(cost.coloured, free)
    fixed = add(less(cost.coloured, short), parse_pool("*" * sum(short)))
    spare = less(free, fixed)
    usable = [letter for letter, amount in zip(LETTERS, spare, strict=True) if amount]
    extras = (parse_pool("".join(e)) for e in combinations_with_replacement(usable, cost.generic))
    ways = [add(fixed, extra) for extra in extras if less(extra, spare) == NOTHING]

    best: dict[frozenset[Cost], Pool] = {}
    for way in sorted(ways, key=lambda way: _breadth(less(free, way)), reverse=True):
        best.setdefault(frozenset(each for each in others if can_pay(less(free, way), each)), way)
    return tuple(way for kept, way in best.items() if not any(kept < more for more in best))


def _breadth(left: Pool) -> tuple[int, int]:
    """Other things being equal, keep wild resources, and as many colors as possible."""
    return left[WILD], sum(amount > 0 for amount in left)
