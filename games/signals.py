from django.dispatch import Signal

game_advanced = Signal()
"""Sent after moves are committed, with `update`, a `games.updates.Update`."""

cards_looked_up = Signal()
"""Sent with `user` when someone opens a page that says which card stops which."""
