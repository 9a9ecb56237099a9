"""A whole school at play, on loopback."""
