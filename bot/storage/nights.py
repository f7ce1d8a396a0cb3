"""Stores the nights that were played, and adds up their results over all their tables."""

from dataclasses import astuple, dataclass
from typing import Literal

from bot.storage.connection import Connection
from bot.storage.members import Member
from bot.storage.sittings import Sitting
from engine.chips import Chips

LONGEST_BREAK_S = 60
"""More of a gap between two deals is a pause, and no part of a night's pace."""


@dataclass(frozen=True)
class NightRow:
    id: int
    guild_id: int
    name: str
    starts_at: float
    day: str
    tournament: bool
    winner_id: int | None
    channel_id: int | None = None
    length: int | None = None
    """How many deals a cash night's advertised length came to."""


@dataclass(frozen=True)
class Highlight:
    deal: int
    members: list[Member]
    value: int
    """A pot's chips, or a hand's strength."""
    nth: int = 0
    """The deal's place in the night, from 1, where ``deal`` is its number in the server."""


GameColumn = Literal["night_id", "table_id"]

_MEMBER = "members.id, user_id, name, username"


def add(db: Connection, night: NightRow) -> None:
    db.execute("INSERT INTO nights VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", astuple(night))


def by_id(db: Connection, night_id: int) -> NightRow:
    return NightRow(*db.execute("SELECT * FROM nights WHERE id = ?", (night_id,)).fetchone())


def of_server(db: Connection, guild_id: int) -> list[NightRow]:
    """The latest first."""
    sql = "SELECT * FROM nights WHERE guild_id = ? ORDER BY starts_at DESC, id DESC"
    return [NightRow(*row) for row in db.execute(sql, (guild_id,))]


def played_by(db: Connection, guild_id: int, user_id: int) -> set[int]:
    sql = """SELECT night_id FROM members JOIN sittings ON member_id = id
             WHERE members.guild_id = ? AND user_id = ? AND night_id IS NOT NULL"""
    return {night_id for (night_id,) in db.execute(sql, (guild_id, user_id))}


def add_places(db: Connection, night_id: int, by_member: dict[int, int]) -> None:
    rows = [(night_id, member_id, place) for member_id, place in by_member.items()]
    db.executemany("INSERT INTO places VALUES (?, ?, ?)", rows)


def places(db: Connection, night_id: int) -> dict[int, int]:
    return dict(db.execute("SELECT member_id, place FROM places WHERE night_id = ?", (night_id,)))


def net_by_member(db: Connection, night_id: int) -> dict[int, Chips]:
    sql = """SELECT member_id, sum(net) FROM sittings
             WHERE night_id = ? AND net IS NOT NULL GROUP BY member_id"""
    return dict(db.execute(sql, (night_id,)))


def deals_by_member(db: Connection, night_id: int) -> tuple[dict[int, int], int]:
    """Also the night's length: the most deals that any one table or player had."""
    sql = """SELECT member_id, count(*) FROM deals JOIN hands ON deal_id = id
             WHERE night_id = ? GROUP BY member_id"""
    dealt = dict(db.execute(sql, (night_id,)))
    sql = "SELECT count(*) FROM deals WHERE night_id = ? GROUP BY table_id"
    return dealt, max([1, *dealt.values(), *(it for (it,) in db.execute(sql, (night_id,)))])


def deals_within(db: Connection, night_id: int, seconds: float) -> int:
    """How many deals its busiest table had in so long, or would have had at its pace."""
    most, played_s = db.execute(
        """SELECT count(*), sum(coalesce(min(next_at, ended_at + :break), ended_at) - started_at)
           FROM (SELECT table_id, started_at, ended_at, min(started_at) OVER () AS first_at,
                        lead(started_at) OVER (PARTITION BY table_id ORDER BY started_at) AS next_at
                 FROM deals WHERE night_id = :night)
           WHERE started_at < first_at + :seconds GROUP BY table_id ORDER BY 1 DESC""",
        {"night": night_id, "seconds": seconds, "break": LONGEST_BREAK_S},
    ).fetchone()
    return round(int(most) * max(1, seconds / max(1, float(played_s))))


def was_played(db: Connection, night_id: int) -> bool:
    """Whether it had a deal, and a player who was not refunded."""
    sql = """SELECT EXISTS (SELECT 1 FROM deals WHERE night_id = :night)
                AND EXISTS (SELECT 1 FROM sittings WHERE night_id = :night)"""
    return bool(db.execute(sql, {"night": night_id}).fetchone()[0])


def forget(db: Connection, night_id: int) -> None:
    """A night without a deal is no night in the standings."""
    db.execute("UPDATE sittings SET night_id = NULL WHERE night_id = ?", (night_id,))
    db.execute("DELETE FROM carried WHERE night_id = ?", (night_id,))


def carry(db: Connection, night_id: int, member_id: int, amount: Chips) -> None:
    db.execute(
        """INSERT INTO carried VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET amount = amount + excluded.amount""",
        (night_id, member_id, amount),
    )


def sittings(db: Connection, night_id: int) -> list[Sitting]:
    """One for each player, the biggest winner first."""
    rows = db.execute(
        f"""SELECT {_MEMBER}, sum(bought) - coalesce(amount, 0), sum(cashed) - coalesce(amount, 0)
            FROM sittings JOIN members ON id = member_id
            LEFT JOIN carried USING (night_id, member_id)
            WHERE night_id = ? GROUP BY id ORDER BY sum(cashed - bought) DESC, min(started_at)""",
        (night_id,),
    )
    return [Sitting(Member(*row[:4]), *row[4:]) for row in rows]


def left_with(db: Connection, night_id: int, member_id: int) -> Chips | None:
    """Without rebuys, all that an unseated player has of the night. None if they have not sat."""
    return next((it.cashed for it in sittings(db, night_id) if it.member.id == member_id), None)


def biggest_pot(db: Connection, game_id: int, game: GameColumn = "night_id") -> Highlight | None:
    sql = f"SELECT id FROM deals WHERE {game} = ? ORDER BY pot DESC, number LIMIT 1"
    row = db.execute(sql, (game_id,)).fetchone()
    return _highlight(db, row[0], "pot", "won") if row else None


def best_hand(db: Connection, game_id: int, game: GameColumn = "night_id") -> Highlight | None:
    """Of the ranking that was shown most, since a low hand and a high one do not compare."""
    row = db.execute(
        f"""WITH hand AS MATERIALIZED (
               SELECT id, shown FROM deals JOIN hands ON deal_id = id WHERE {game} = ? AND shown)
           SELECT id, shown FROM hand WHERE shown = (
               SELECT max(shown) FROM hand GROUP BY shown >> 24 ORDER BY count(*) DESC, shown >> 24)
           ORDER BY id""",
        (game_id,),
    ).fetchone()
    return _highlight(db, row[0], "shown", f"shown = {row[1]}") if row else None


def _highlight(db: Connection, deal_id: int, value: str, condition: str) -> Highlight:
    """That deal's ``value``, and everybody who had it there."""
    rows = db.execute(
        f"""SELECT number, {value}, night_id, {_MEMBER}
            FROM deals JOIN hands ON deal_id = deals.id JOIN members ON members.id = member_id
            WHERE deals.id = ? AND {condition} ORDER BY seat""",
        (deal_id,),
    ).fetchall()
    number, best, night_id = rows[0][:3]
    sql = "SELECT count(*) FROM deals WHERE night_id = ? AND id <= ?"
    (nth,) = db.execute(sql, (night_id, deal_id)).fetchone()
    return Highlight(number, [Member(*row[3:]) for row in rows], best, nth)
