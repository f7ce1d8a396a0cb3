"""Draws standings and leaderboards, and what those who run a league are told."""
