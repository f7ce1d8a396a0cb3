"""Drafts: a table, a night or a league while a host is putting it together on a screen."""
