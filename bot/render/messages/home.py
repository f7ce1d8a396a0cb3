"""Sentences about where games may be opened."""

from bot.render.language import N_, Phrase

SENTENCES: dict[str, Phrase] = {
    "game.wrong_channel": N_("In this server, poker is played in {channels:channels}."),
}
