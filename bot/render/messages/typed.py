"""Sentences about a time, zone, length or amount that could not be read."""

from bot.render.language import Phrase

SENTENCES: dict[str, Phrase] = {}
