"""The table, seat or host that an actor means."""

from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.nights import cash_tables
from bot.nights.night import Night
from bot.storage.members import Member
from bot.tables.table import Seat, Table
from bot.tournaments.tournament import Tournament
from engine.refusal import Refusal

SOON_S = 3600
"""Within this of a night, whoever looks for a table has come early."""


def table_here(tx: Transaction, actor: Actor, table_id: int | None = None) -> Table:
    """The open table in the actor's channel, woken. A button says which table it was for."""
    table = tx.in_channel(Table, actor.guild_id, actor.channel_id)
    if table and table_id not in (None, table.id):
        raise Refusal("That table has closed. `/stud table` shows the one that is open now.")
    if not table:
        night = tx.in_channel(Night, actor.guild_id, actor.channel_id)
        if night and night.upcoming and night.starts_at < tx.now + SOON_S:
            raise Refusal(
                f"There is no table yet. The night starts <t:{round(night.starts_at)}:R>."
            )
        gone = "That table has closed." if table_id else "There is no table here."
        raise Refusal(f"{gone} Open one with `/stud open`.")
    tx.wake(table.id)
    return table


def tournament_here(tx: Transaction, actor: Actor) -> Tournament | None:
    """The tournament that this channel's table belongs to, or whose lobby is here, woken."""
    table = tx.in_channel(Table, actor.guild_id, actor.channel_id)
    if table:
        tournament = tx.get(Tournament, table.tournament_id) if table.tournament_id else None
    else:
        tournament = tx.in_channel(Tournament, actor.guild_id, actor.channel_id)
    tx.wake(tournament.id if tournament else None)
    return tournament


def night_here(tx: Transaction, actor: Actor) -> Night | None:
    """The cash night that this channel's table belongs to, or that runs in its threads, woken."""
    if table := tx.in_channel(Table, actor.guild_id, actor.channel_id):
        night = tx.get(Night, table.night_id or 0) if table.on_the_floor else None
    else:
        nights = tx.in_server(Night, actor.guild_id)
        night = next((it for it in nights if it.tables and it.channel_id == actor.channel_id), None)
    tx.wake(night.id if night else None)
    return night


def table_of(tx: Transaction, actor: Actor, user_id: int) -> Table:
    """Somebody's table at the night here, wherever it is, or else the channel's table. Woken."""
    night = night_here(tx, actor)
    table = (night and cash_tables.table_of(tx, night, user_id)) or table_here(tx, actor)
    tx.wake(table.id)
    return table


def require_right_channel(tx: Transaction, actor: Actor) -> None:
    """A player at a night or a tournament may have their seat in another of its channels."""
    tournament, night = tournament_here(tx, actor), night_here(tx, actor)
    for table_id in tournament.tables if tournament else night.tables if night else ():
        table = tx.get(Table, table_id)
        if table and table.seat_of(actor.user_id) and table.channel_id not in (0, actor.channel_id):
            raise Refusal(f"Your seat is in <#{table.channel_id}>.")


def game_here(tx: Transaction, actor: Actor) -> Table | Tournament:
    table = tx.in_channel(Table, actor.guild_id, actor.channel_id)
    game = table or tournament_here(tx, actor)
    if not game and (night := night_here(tx, actor)) and night.channels:
        raise Refusal(f"The night's game is in {' '.join(f'<#{it}>' for it in night.channels)}.")
    return game or table_here(tx, actor)


def seat_of(table: Table, actor: Actor) -> Seat:
    if seat := table.seat_of(actor.user_id):
        return seat
    raise Refusal("You have no seat at this table. Press `Sit down` or use `/stud sit` to join.")


def require_host(actor: Actor, host: Member) -> None:
    if not actor.manager and actor.user_id != host.user_id:
        who = f"the host, <@{host.user_id}>, or " if host.user_id else ""
        raise Refusal(f"Only {who}someone with Manage Server can do that.")
