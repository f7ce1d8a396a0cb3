"""Tournaments, which run tables until one player has every chip."""
