"""Finds the member whom a command or a button names."""

from bot.message import Refusal
from bot.storage import members
from bot.storage.connection import Connection
from bot.storage.members import Member


def by_user(db: Connection, guild_id: int, user_id: int) -> Member:
    if member := members.find(db, guild_id, user_id):
        return member
    raise Refusal("player.has_not_played", user=user_id)


def by_id(db: Connection, guild_id: int, member_id: int) -> Member:
    if member := members.by_id(db, guild_id, member_id):
        return member
    raise Refusal("player.unknown")
