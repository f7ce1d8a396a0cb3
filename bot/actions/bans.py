"""Keeps a member from every table of a server, and lets them back."""

from bot.actions import entering, lookup
from bot.core.actor import Actor
from bot.core.message import Message, Refusal
from bot.core.server import require_manager
from bot.core.transaction import Transaction
from bot.core.typed.length import parse_length
from bot.nights.night import Night
from bot.storage import bans
from bot.storage.bans import Ban
from bot.storage.erasures import mark
from bot.tables import seating
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament

MAX_REASON = 150
MAX_LENGTH_S = 366 * 24 * 3600


def ban(tx: Transaction, actor: Actor, user_id: int, reason: str, length: str | None) -> Message:
    """They give up every seat, each once its deal has been played out."""
    require_manager(actor)
    if user_id == actor.user_id:
        raise Refusal("ban.self")
    if not 0 < len(reason := reason.strip()) <= MAX_REASON:
        raise Refusal("ban.reason", most=MAX_REASON)
    seconds = parse_length(length, MAX_LENGTH_S).seconds if length else None
    if length and not seconds:
        raise Refusal("ban.in_deals")
    until = tx.now + seconds if seconds else None
    bans.add(tx.db, actor.guild_id, user_id, Ban(until, reason))
    for tournament in tx.in_server(Tournament, actor.guild_id):
        if tournament.open and (entrant := tournament.entrant(user_id)) in tournament.left:
            assert entrant
            entering.remove(tx, tournament, entrant)
    for table in tx.in_server(Table, actor.guild_id):
        if seating.drop_waiting(table, user_id):
            tx.wake(table.id)
        game = lookup.game_of(tx, table) if table.seat_of(user_id) else None
        if isinstance(game, Table | Night):
            game.steer(barred=[*game.orders.barred, mark(actor.guild_id, user_id)])
            tx.wake(game.id)
    if until:
        return Message("ban.done_until", user=user_id, until=until)
    return Message("ban.done", user=user_id)


def unban(tx: Transaction, actor: Actor, user_id: int) -> Message:
    require_manager(actor)
    if not bans.find(tx.db, actor.guild_id, user_id, tx.now):
        raise Refusal("ban.none", user=user_id)
    bans.remove(tx.db, actor.guild_id, user_id)
    barring = mark(actor.guild_id, user_id)
    games: list[Table | Night] = [
        *tx.in_server(Table, actor.guild_id),
        *tx.in_server(Night, actor.guild_id),
    ]
    for game in games:
        game.steer(barred=[it for it in game.orders.barred if it != barring])
    return Message("ban.lifted", user=user_id)
