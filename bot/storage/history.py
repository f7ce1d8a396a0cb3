"""Reading finished deals back. One that is in progress is not in these tables at all."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.storage.connection import Connection
from bot.storage.deals import DealRow
from bot.storage.members import Member
from engine.chips import Chips
from engine.rankings import Strength


class Hand(NamedTuple):
    member: Member
    stack: Chips
    net: Chips
    won: bool
    shown: Strength | None


class Kept(NamedTuple):
    deal: DealRow
    hands: list[Hand]

    def seat_of(self, user_id: int) -> int | None:
        return next((at for at, it in enumerate(self.hands) if it.member.user_id == user_id), None)


def kept(db: Connection, deal_id: int) -> Kept:
    sql = f"SELECT {', '.join(DealRow._fields)} FROM deals WHERE id = ?"
    deal = DealRow(*db.execute(sql, (deal_id,)).fetchone())
    rows = db.execute(
        """SELECT coalesce(id, 0), user_id, coalesce(name, computer), coalesce(username, computer),
                  stack, net, won, shown
           FROM hands LEFT JOIN members ON id = member_id WHERE deal_id = ? ORDER BY seat""",
        (deal_id,),
    )
    return Kept(deal, [Hand(Member(*row[:4]), *row[4:]) for row in rows])


def by_number(db: Connection, guild_id: int, number: int) -> Kept | None:
    sql = "SELECT id FROM deals WHERE guild_id = ? AND number = ?"
    row = db.execute(sql, (guild_id, number)).fetchone()
    return kept(db, row[0]) if row else None


def last_number(db: Connection, guild_id: int) -> int:
    """Of the latest deal to start."""
    row = db.execute("SELECT deals FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return row[0] if row else 0


# Each of these gives ids for ``kept``.


def in_server(db: Connection, guild_id: int, most: int, skip: int = 0) -> list[int]:
    """The latest first."""
    sql = "SELECT id FROM deals WHERE guild_id = ? ORDER BY number DESC LIMIT ? OFFSET ?"
    return list(_ids(db, sql, guild_id, most, skip))


def of_member(db: Connection, member_id: int, most: int = -1, skip: int = 0) -> list[int]:
    """The latest first."""
    sql = """SELECT deal_id FROM hands WHERE member_id = ?
             ORDER BY nth DESC, deal_id DESC LIMIT ? OFFSET ?"""
    return list(_ids(db, sql, member_id, most, skip))


def alongside(db: Connection, deal: DealRow) -> list[int]:
    """The deals of its night, or if it has none, of its table."""
    column, value = ("night_id", deal.night_id) if deal.night_id else ("table_id", deal.table_id)
    return list(_ids(db, f"SELECT id FROM deals WHERE {column} = ? ORDER BY number", value))


def _ids(db: Connection, sql: str, *values: int) -> Iterator[int]:
    return (deal_id for (deal_id,) in db.execute(sql, values))
