"""Computer players, and an arena in which they play each other."""

from games.bots.players import BOTS, Bot, bots_for

__all__ = ["BOTS", "Bot", "bots_for"]
