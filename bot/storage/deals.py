"""Keeping finished deals."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage.connection import Connection
from engine.chips import Chips
from engine.ranking import Strength


class DealRow(NamedTuple):
    guild_id: int
    number: int
    kind: str
    table_id: int
    night_id: int | None
    rules: str
    deck: bytes
    secret: bytes
    seal: str
    actions: str
    result: str
    pot: Chips
    started_at: float
    ended_at: float

    def __repr__(self) -> str:
        return f"<deal {self.number} of server {self.guild_id}>"  # never the deck


class HandRow(NamedTuple):
    seat: int
    member_id: int | None
    computer: str | None
    stack: Chips
    net: Chips
    cards: int
    showdown: bool
    won: bool
    shown: Strength | None


def _insert(table: str, columns: Sequence[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


_ADD_DEAL = _insert("deals", DealRow._fields)
_ADD_HAND = _insert("hands", ("deal_id", *HandRow._fields))


def next_number(db: Connection, guild_id: int) -> int:
    ((number,),) = db.execute(
        """INSERT INTO servers (guild_id, deals) VALUES (?, 1)
           ON CONFLICT DO UPDATE SET deals = deals + 1 RETURNING deals""",
        (guild_id,),
    )
    return int(number)


def add(db: Connection, deal: DealRow, hands: Sequence[HandRow]) -> None:
    deal_id = db.execute(_ADD_DEAL, deal).lastrowid
    db.executemany(_ADD_HAND, [(deal_id, *hand) for hand in hands])


def show(db: Connection, guild_id: int, number: int, seat: int, hand: Strength) -> None:
    db.execute(
        """UPDATE hands SET shown = ?
           WHERE deal_id = (SELECT id FROM deals WHERE guild_id = ? AND number = ?) AND seat = ?""",
        (hand, guild_id, number, seat),
    )


def nets_at_table(db: Connection, table_id: int) -> list[tuple[int, int, Chips]]:
    """Deal, member and net, in the order played."""
    sql = """SELECT id, member_id, net FROM deals JOIN hands ON deal_id = id
             WHERE table_id = ? ORDER BY id"""
    return db.execute(sql, (table_id,)).fetchall()
