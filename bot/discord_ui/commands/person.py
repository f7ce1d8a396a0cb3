"""Makes a ``Person`` of the member whom a command's option names."""

import discord

from bot.ledger.bank import Person


def person(user: discord.User) -> Person:
    return Person(user.id, user.display_name, user.name, user.bot)
