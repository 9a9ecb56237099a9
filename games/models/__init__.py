from games.models.collections import ClassUnlock, Earning, SavedDeck, Unlock
from games.models.sessions import FormerPlayer, GameSession, MoveRecord, Player, players_and_users

__all__ = [
    "ClassUnlock",
    "Earning",
    "FormerPlayer",
    "GameSession",
    "MoveRecord",
    "Player",
    "SavedDeck",
    "Unlock",
    "players_and_users",
]
