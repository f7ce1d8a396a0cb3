"""Draws a table, its deals and what each player alone is shown."""
