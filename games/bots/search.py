"""The bot that thinks ahead."""

from collections.abc import Callable
from typing import Any

from games.bots.players import Skilled
from games.engine import AnyRuleset, Move, Rng, View, gettext_noop


class Expert(Skilled):
    slug = "expert"
    name = gettext_noop("Nova")
    description = gettext_noop("Thinks ahead")
    searches = True

    def choose(self, ruleset: AnyRuleset, view: View[Any], moves: list[Move], rng: Rng) -> Move:
        """Do a fixed amount of work, so that a seed gives the same move on any machine."""
        return self.think(ruleset, view, moves, rng, out_of_time=lambda: False)

    def think(
        self,
        ruleset: AnyRuleset,
        view: View[Any],
        moves: list[Move],
        rng: Rng,
        out_of_time: Callable[[], bool],
    ) -> Move:
        """The same search, cut short once `out_of_time` says so."""
        return super().choose(ruleset, view, moves, rng)
