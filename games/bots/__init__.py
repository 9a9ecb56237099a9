"""Computer players, and an arena in which they play each other."""

from games.bots.catalogue import BOTS, bots_for
from games.bots.players import Bot

__all__ = ["BOTS", "Bot", "bots_for"]
