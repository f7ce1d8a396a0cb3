"""Trains the two networks of the ``hard`` player."""
