"""The audit as an errand."""

from bot.audit import Report, audit_server
from bot.club.books.desk import Desk


def audit_job(guild_id: int, desk: Desk) -> Report:
    return audit_server(desk.db, guild_id, desk.progress)
