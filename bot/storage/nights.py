"""Nights that were played, added up over all their tables."""

from dataclasses import astuple, dataclass

from bot.storage.connection import Connection
from bot.storage.members import Member
from bot.storage.sittings import Sitting
from engine.chips import Chips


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


@dataclass(frozen=True)
class Highlight:
    deal: int
    members: list[Member]
    value: int
    """A pot's chips, or a hand's strength."""
    nth: int = 0
    """The deal's place in the night, from 1, where ``deal`` is its number in the server."""


_MEMBER = "members.id, user_id, name, username"


def add(db: Connection, night: NightRow) -> None:
    db.execute("INSERT INTO nights VALUES (?, ?, ?, ?, ?, ?, ?, ?)", astuple(night))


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


def was_played(db: Connection, night_id: int) -> bool:
    return db.execute("SELECT 1 FROM deals WHERE night_id = ?", (night_id,)).fetchone() is not None


def discount(db: Connection, night_id: int) -> None:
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


def nets(db: Connection, night_id: int) -> list[tuple[int, int, Chips]]:
    """Deal, member and net, in the order played."""
    sql = """SELECT id, member_id, net FROM deals JOIN hands ON deal_id = id
             WHERE night_id = ? ORDER BY id"""
    return db.execute(sql, (night_id,)).fetchall()


def biggest_pot(db: Connection, night_id: int) -> Highlight | None:
    return _highlight(db, night_id, "pot", "won")


def best_hand(db: Connection, night_id: int) -> Highlight | None:
    """Of the ranking that was shown most, since a low hand and a high one do not compare."""
    sql = """SELECT shown >> 24 AS ranking FROM deals JOIN hands ON deal_id = id
             WHERE night_id = ? AND shown GROUP BY ranking ORDER BY count(*) DESC, ranking"""
    most = db.execute(sql, (night_id,)).fetchone()
    return _highlight(db, night_id, "shown", f"shown >> 24 = {most[0]}") if most else None


def _highlight(db: Connection, night_id: int, value: str, condition: str) -> Highlight | None:
    """The first deal with the highest ``value``, and everybody who had it there."""
    rows = db.execute(
        f"""SELECT number, {value}, {_MEMBER}
            FROM deals JOIN hands ON deal_id = deals.id JOIN members ON members.id = member_id
            WHERE night_id = ? AND {condition} ORDER BY {value} DESC, number, seat LIMIT 8""",
        (night_id,),
    ).fetchall()
    if not rows:
        return None
    number, best = rows[0][:2]
    members = [Member(*row[2:]) for row in rows if row[:2] == (number, best)]
    sql = """SELECT count(*) FROM deals WHERE night_id = ?1
             AND id <= (SELECT id FROM deals WHERE night_id = ?1 AND number = ?2)"""
    return Highlight(number, members, best, db.execute(sql, (night_id, number)).fetchone()[0])
