"""Standings over many nights."""
