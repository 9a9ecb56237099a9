from games.models.collections import ClassUnlock, Earning, SavedDeck, Unlock
from games.models.sessions import GameSession, MoveRecord, Player

__all__ = ["ClassUnlock", "Earning", "GameSession", "MoveRecord", "Player", "SavedDeck", "Unlock"]
