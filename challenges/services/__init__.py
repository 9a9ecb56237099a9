"""Every write to a challenge or a rematch."""
