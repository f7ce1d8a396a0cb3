"""Slash commands, buttons and forms. Each feature declares its own in its ``routes``."""
