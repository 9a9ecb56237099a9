"""Backups, which any later release can restore into either kind of database."""
