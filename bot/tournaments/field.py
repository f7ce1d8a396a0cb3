"""Lists a running tournament's players with their stacks."""

from typing import NamedTuple

from bot.core.transaction import Transaction
from bot.storage.members import Member
from bot.tournaments.seats import tables_of
from bot.tournaments.tournament import Tournament
from engine.chips import Chips


class FieldRow(NamedTuple):
    member: Member
    stack: Chips
    """As of their last finished deal."""
    channel_id: int
    absent: bool
    """Away, yet to take their seat, or out of time on their last turn."""


def players_of(tx: Transaction, tournament: Tournament) -> list[FieldRow]:
    """The biggest stack first."""
    players = [
        FieldRow(
            it.member, it.stack, table.channel_id, bool(it.away or it.timeouts or it.expected_by)
        )
        for table in tables_of(tx, tournament)
        for it in table.seats
    ]
    return sorted(players, key=lambda player: -player.stack)
