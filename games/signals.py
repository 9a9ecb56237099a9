from django.dispatch import Signal

game_advanced = Signal()
"""Sent after moves are committed, with `update`, a `games.updates.Update`."""
