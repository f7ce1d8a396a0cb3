"""Sentences about wallets, history, settings and a member's data."""

from bot.render.language import Phrase

SENTENCES: dict[str, Phrase] = {}
