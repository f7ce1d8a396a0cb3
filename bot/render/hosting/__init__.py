"""Draws the private screens on which a host makes and manages games, series and leagues."""
