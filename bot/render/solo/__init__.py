"""Screens for private practice and the daily challenge."""
