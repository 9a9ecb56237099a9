from django.dispatch import Signal

glossary_read = Signal()
"""Sent with `user` when someone opens an entry that says what stops what."""
