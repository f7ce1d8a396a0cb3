"""Runs commands, timers and background jobs."""
