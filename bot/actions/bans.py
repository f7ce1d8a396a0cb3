"""Keeps a member from every table and ranking of a server, and lets them back."""

import re
from contextlib import suppress

from bot.actions import entering
from bot.actions.gate import Who, allow
from bot.actions.upkeep import ban_timer
from bot.actions.upkeep.ban_timer import BanTimer
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.message import Message, Refusal
from bot.nights.night import Night
from bot.storage import bans
from bot.storage.bans import Ban
from bot.tables import seating
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from bot.typed.length import DAY, parse_length
from bot.typed.numbers import in_digits
from bot.typed.words import MAX_TEXT, tidy

MAX_REASON = 150
MAX_LENGTH_S = 366 * DAY
_DAYS_IN = {"mo": 30, "month": 30, "y": 365, "yr": 365, "year": 365}
_NO_END = ("forever", "for ever", "for good", "permanent", "permanently", "perm")


@allow(Who.ADMINS)
def ban(tx: Transaction, actor: Actor, user_id: int, reason: str, length: str | None) -> Message:
    """They give up every seat, each once its deal has been played out."""
    if user_id == actor.user_id:
        raise Refusal("ban.self")
    if not 0 < len(reason := reason.strip()) <= MAX_REASON:
        raise Refusal("ban.reason", most=MAX_REASON)
    seconds = _seconds(length) if length else None
    until = tx.now + seconds if seconds else None
    bans.add(tx.db, actor.guild_id, user_id, Ban(until, reason))
    for tournament in tx.in_server(Tournament, actor.guild_id):
        if tournament.open and (entrant := tournament.entrant(user_id)):
            entering.disqualify(tx, tournament, entrant)
    for table in tx.in_server(Table, actor.guild_id):
        if seat := table.seat_of(user_id):
            seat.banned = True
        if seat or seating.drop_waiting(table, user_id):
            tx.wake(table.id)
    for night in tx.in_server(Night, actor.guild_id):
        if night.ahead and not (until and until <= night.starts_at):
            night.drop_answer(user_id)
    ban_timer.refresh_standings(tx, actor.guild_id)
    if until:
        tx.add(BanTimer(guild_id=actor.guild_id, channel_id=0, due_at=until))
        return Message("ban.done_until", user=user_id, until=until)
    return Message("ban.done", user=user_id)


@allow(Who.ADMINS)
def unban(tx: Transaction, actor: Actor, user_id: int) -> Message:
    if not bans.find(tx.db, actor.guild_id, user_id, tx.now):
        raise Refusal("ban.none", user=user_id)
    bans.remove(tx.db, actor.guild_id, user_id)
    for table in tx.in_server(Table, actor.guild_id):
        if seat := table.seat_of(user_id):
            seat.banned = False
    ban_timer.refresh_standings(tx, actor.guild_id)
    return Message("ban.lifted", user=user_id)


def _seconds(length: str) -> int | None:
    """A ban may outlast any game, so it also knows months and years."""
    if (text := in_digits(tidy(length[: MAX_TEXT + 1]))) in _NO_END:
        return None
    if (long := re.fullmatch(r"(a|[0-9]{1,3}) ?([a-z]+?)s?", text)) and long[2] in _DAYS_IN:
        text = f"{(1 if long[1] == 'a' else int(long[1])) * _DAYS_IN[long[2]]} days"
    with suppress(Refusal):
        if seconds := parse_length(text, MAX_LENGTH_S).seconds:
            return seconds
    raise Refusal("ban.length")
