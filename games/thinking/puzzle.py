from time import time
from typing import Any, NamedTuple, cast

from games.bots import BOTS
from games.bots.search import Expert
from games.engine import Move, Rng, View
from games.rulesets import RULESETS


class Puzzle(NamedTuple):
    """All that a thinker is told: what one seat sees, and how long it has."""

    game: str
    bot: str
    view: View[Any]
    moves: list[Move]
    seed: int
    stop_at: float
    """As a Unix time."""

    def solve(self) -> Move:
        bot, rng = cast("Expert", BOTS[self.bot]), Rng.seeded(self.seed)
        return bot.think(RULESETS[self.game], self.view, self.moves, rng, self.is_out_of_time)

    def is_out_of_time(self) -> bool:
        return time() >= self.stop_at
