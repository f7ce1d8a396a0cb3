"""Sentences about a request itself: permissions, outages and waiting."""

from bot.render.language import Phrase

SENTENCES: dict[str, Phrase] = {}
