"""Sentences about tables, seats, hands and tournaments."""

from bot.render.language import Phrase

SENTENCES: dict[str, Phrase] = {}
