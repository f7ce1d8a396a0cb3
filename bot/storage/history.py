"""Reads finished deals back. One that is in progress is not in these tables at all."""

import json
from typing import NamedTuple

from bot.storage.connection import Connection
from bot.storage.deals import DealRow
from bot.storage.members import Member
from engine.chips import Chips
from engine.rankings import Strength


class DealtIn(NamedTuple):
    member: Member
    stack: Chips
    net: Chips
    won: bool
    shown: Strength | None


class StoredDeal(NamedTuple):
    deal: DealRow
    hands: list[DealtIn]

    def seat_of(self, user_id: int) -> int | None:
        return next((at for at, it in enumerate(self.hands) if it.member.user_id == user_id), None)


class Reader(NamedTuple):
    """Somebody who may read the deals that they played, and those of these channels."""

    guild_id: int
    member_id: int | None
    channels: list[int | None]
    """None stands for the deals whose channel was not stored."""


_READABLE = """(coalesce(channel_id, -1) IN (SELECT coalesce(value, -1) FROM json_each(:channels))
                OR EXISTS (SELECT 1 FROM hands AS own
                           WHERE own.deal_id = deals.id AND +own.member_id = :reader))"""


def by_id(db: Connection, deal_id: int) -> StoredDeal:
    sql = f"SELECT {', '.join(DealRow._fields)} FROM deals WHERE id = ?"
    deal = DealRow(*db.execute(sql, (deal_id,)).fetchone())
    rows = db.execute(
        """SELECT coalesce(id, 0), user_id, coalesce(name, computer), coalesce(username, computer),
                  stack, net, won, shown
           FROM hands LEFT JOIN members ON id = member_id WHERE deal_id = ? ORDER BY seat""",
        (deal_id,),
    )
    return StoredDeal(deal, [DealtIn(Member(*row[:4]), *row[4:]) for row in rows])


def by_number(db: Connection, guild_id: int, number: int) -> StoredDeal | None:
    sql = "SELECT id FROM deals WHERE guild_id = ? AND number = ?"
    row = db.execute(sql, (guild_id, number)).fetchone()
    return by_id(db, row[0]) if row else None


def last_number(db: Connection, guild_id: int) -> int:
    """Of the latest deal to start."""
    row = db.execute("SELECT deals FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return row[0] if row else 0


def channels(db: Connection, guild_id: int) -> list[int]:
    """Those in which deals were played. It hops through the index, one step for each."""
    rows = db.execute(
        """WITH RECURSIVE seen (id) AS (
               SELECT 0 UNION ALL
               SELECT (SELECT min(channel_id) FROM deals
                       WHERE guild_id = ? AND channel_id > seen.id)
               FROM seen WHERE id IS NOT NULL)
           SELECT id FROM seen WHERE id""",
        (guild_id,),
    )
    return [channel_id for (channel_id,) in rows]


# Each of these gives ids for ``by_id``.


def in_server(db: Connection, reader: Reader, most: int, skip: int = 0) -> list[int]:
    """The latest to end first. It merges each channel's latest, so hidden deals cost nothing."""
    sql = """SELECT id FROM deals INDEXED BY deals_by_channel
             WHERE guild_id = ? AND channel_id IS ? ORDER BY id DESC LIMIT ?"""
    ids = set(played_by(db, reader.member_id, skip + most) if reader.member_id else ())
    for channel_id in reader.channels:
        ids.update(it for (it,) in db.execute(sql, (reader.guild_id, channel_id, skip + most)))
    return sorted(ids, reverse=True)[skip : skip + most]


def played_by(db: Connection, member_id: int, most: int = -1) -> list[int]:
    """The latest first."""
    sql = "SELECT deal_id FROM hands WHERE member_id = ? ORDER BY nth DESC, deal_id DESC LIMIT ?"
    return [deal_id for (deal_id,) in db.execute(sql, (member_id, most))]


def of_member(db: Connection, reader: Reader, member_id: int, most: int, skip: int) -> list[int]:
    """The latest first."""
    sql = f"""SELECT id FROM hands CROSS JOIN deals INDEXED BY channels_of_deals ON id = deal_id
              WHERE member_id = :member AND {_READABLE}
              ORDER BY nth DESC, deal_id DESC LIMIT :most OFFSET :skip"""
    return _readable(db, reader, sql, member=member_id, most=most, skip=skip)


def alongside(db: Connection, reader: Reader, deal: DealRow) -> list[int]:
    """The deals of its night, or if it has none, of its table."""
    column, value = ("night_id", deal.night_id) if deal.night_id else ("table_id", deal.table_id)
    sql = f"SELECT id FROM deals WHERE {column} = :game AND {_READABLE} ORDER BY number"
    return _readable(db, reader, sql, game=value)


def _readable(db: Connection, reader: Reader, sql: str, **values: int) -> list[int]:
    rights = {"reader": reader.member_id, "channels": json.dumps(reader.channels)}
    return [deal_id for (deal_id,) in db.execute(sql, values | rights)]
