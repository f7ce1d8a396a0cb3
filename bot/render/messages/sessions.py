"""Sentences about scheduling nights."""

from bot.render.language import Phrase

SENTENCES: dict[str, Phrase] = {}
