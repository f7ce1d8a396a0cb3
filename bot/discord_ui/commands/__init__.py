"""Slash commands, buttons and forms. Each feature's ``setup`` registers its own with the router."""
