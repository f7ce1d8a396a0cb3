"""The table, seat or host that a visitor means."""

from bot.club.table import Seat, Table
from bot.club.tournament import Tournament
from bot.club.transaction import Transaction
from bot.club.visitor import Visitor
from bot.storage.members import Member
from engine.refusal import Refusal


def table_here(tx: Transaction, visitor: Visitor, table_id: int | None = None) -> Table:
    """The open table in the visitor's channel, woken. A button says which table it was for."""
    table = tx.in_channel(Table, visitor.guild_id, visitor.channel_id)
    if table and table_id not in (None, table.id):
        raise Refusal("That table has closed. `/stud table` shows the one that is open now.")
    if not table:
        gone = "That table has closed." if table_id else "There is no table here."
        raise Refusal(f"{gone} Open one with `/stud open`.")
    tx.wake(table.id)
    return table


def tournament_here(tx: Transaction, visitor: Visitor) -> Tournament | None:
    """The tournament that this channel's table belongs to, or whose lobby is here, woken."""
    table = tx.in_channel(Table, visitor.guild_id, visitor.channel_id)
    if table:
        tournament = tx.get(Tournament, table.tournament_id) if table.tournament_id else None
    else:
        tournament = tx.in_channel(Tournament, visitor.guild_id, visitor.channel_id)
    tx.wake(tournament.id if tournament else None)
    return tournament


def game_here(tx: Transaction, visitor: Visitor) -> Table | Tournament:
    table = tx.in_channel(Table, visitor.guild_id, visitor.channel_id)
    return table or tournament_here(tx, visitor) or table_here(tx, visitor)


def seat_of(table: Table, visitor: Visitor) -> Seat:
    if seat := table.seat_of(visitor.user_id):
        return seat
    raise Refusal("You have no seat at this table. Press `Sit down` or use `/stud sit` to join.")


def require_host(visitor: Visitor, host: Member) -> None:
    if not visitor.manager and visitor.user_id != host.user_id:
        raise Refusal(
            f"Only the host, <@{host.user_id}>, or someone with Manage Server can do that."
        )
