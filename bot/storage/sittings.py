"""Stores what each member brought to a table or tournament, and took from it."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.storage import totals
from bot.storage.connection import Connection
from bot.storage.members import Member
from engine.chips import Chips


@dataclass(frozen=True)
class Sitting:
    member: Member
    bought: Chips
    cashed: Chips

    @property
    def net(self) -> Chips:
        return self.cashed - self.bought


class Departure(NamedTuple):
    stack: Chips
    at: float
    net: Chips
    """Over the whole table or night."""


def buy(
    db: Connection,
    holder_id: int,
    member_id: int,
    guild_id: int,
    night_id: int | None,
    amount: Chips,
    at: float,
) -> None:
    db.execute(
        """INSERT INTO sittings
           (holder_id, member_id, guild_id, night_id, bought, started_at, tournament)
           VALUES (?, ?, ?, ?, ?, ?, (SELECT kind FROM records WHERE id = ?) IS 'tournament')
           ON CONFLICT DO UPDATE SET bought = bought + excluded.bought, ended_at = NULL""",
        (holder_id, member_id, guild_id, night_id, amount, at, holder_id),
    )


def cash(db: Connection, holder_id: int, member_id: int, amount: Chips, at: float) -> None:
    ((tournament, net),) = db.execute(
        """UPDATE sittings SET cashed = cashed + :amount, net = cashed + :amount - bought,
                               left_with = :amount, ended_at = :at
           WHERE holder_id = :holder AND member_id = :member RETURNING tournament, net""",
        {"amount": amount, "at": at, "holder": holder_id, "member": member_id},
    )
    if tournament:
        totals.add(db, member_id, totals.Totals(tournaments=1, prizes=net))


def forget(db: Connection, holder_id: int, member_id: int) -> None:
    """For an entry that was refunded before anything was played."""
    db.execute("DELETE FROM sittings WHERE holder_id = ? AND member_id = ?", (holder_id, member_id))


def fees_at_stake(db: Connection, member_id: int) -> Chips:
    """Paid into tournaments that are not over."""
    sql = "SELECT sum(bought) FROM sittings WHERE member_id = ? AND ended_at IS NULL AND tournament"
    return db.execute(sql, (member_id,)).fetchone()[0] or 0


def games_of(db: Connection, member_id: int) -> set[int]:
    """The ids of the tables, tournaments and nights that a member has brought chips to."""
    sql = "SELECT holder_id, night_id FROM sittings WHERE member_id = ?"
    return {game_id for row in db.execute(sql, (member_id,)) for game_id in row if game_id}


def at_table(db: Connection, holder_id: int) -> list[Sitting]:
    """The biggest winner first."""
    rows = db.execute(
        """SELECT id, user_id, name, username, bought, cashed
           FROM sittings JOIN members ON id = member_id
           WHERE holder_id = ? ORDER BY cashed - bought DESC, started_at""",
        (holder_id,),
    )
    return [Sitting(Member(*row[:4]), *row[4:]) for row in rows]


def last_departure(
    db: Connection, member_id: int, table_id: int, night_id: int | None
) -> Departure | None:
    column, value = _game(table_id, night_id)
    rows = db.execute(
        f"""SELECT left_with, ended_at, sum(net) OVER () FROM sittings
            WHERE {column} = ? AND member_id = ? AND ended_at IS NOT NULL
            ORDER BY ended_at DESC, started_at DESC LIMIT 1""",
        (value, member_id),
    )
    return next(map(Departure._make, rows), None)


def outlay(db: Connection, member_id: int, table_id: int, night_id: int | None) -> Chips:
    """All that they have brought, less all that they have taken back."""
    column, value = _game(table_id, night_id)
    sql = f"SELECT sum(bought - cashed) FROM sittings WHERE {column} = ? AND member_id = ?"
    return db.execute(sql, (value, member_id)).fetchone()[0] or 0


def _game(table_id: int, night_id: int | None) -> tuple[str, int]:
    return ("night_id", night_id) if night_id else ("holder_id", table_id)
