"""Starts, updates and checks the catalogues in ``bot/render/locales``."""
