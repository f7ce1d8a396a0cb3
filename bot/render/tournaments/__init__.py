"""Draws a tournament: its lobby, its field and its results."""
