"""Stores each member's lessons seen, quiet hours, and the channels whose tables ping them."""

from bot.storage.connection import Connection
from bot.storage.members import Member


def lessons_seen(db: Connection, member_id: int) -> set[str]:
    sql = "SELECT lesson FROM lessons WHERE member_id = ?"
    return {lesson for (lesson,) in db.execute(sql, (member_id,))}


def add_lesson(db: Connection, member_id: int, lesson: str) -> None:
    db.execute("INSERT INTO lessons VALUES (?, ?)", (member_id, str(lesson)))


def forget_lessons(db: Connection, member_id: int) -> None:
    db.execute("DELETE FROM lessons WHERE member_id = ?", (member_id,))


def challenge_channel(guild_id: int) -> int:
    """Give what stands for a server's daily challenge among the channels that ping a member."""
    return -guild_id


def add_ping(db: Connection, channel_id: int, member_id: int) -> None:
    sql = "INSERT OR IGNORE INTO table_pings (channel_id, member_id) VALUES (?, ?)"
    db.execute(sql, (channel_id, member_id))


def drop_ping(db: Connection, channel_id: int, member_id: int) -> None:
    sql = "DELETE FROM table_pings WHERE channel_id = ? AND member_id = ?"
    db.execute(sql, (channel_id, member_id))


def pings_of(db: Connection, member_id: int) -> dict[int, float]:
    """By channel, when they were last pinged, or 0."""
    sql = "SELECT channel_id, pinged_at FROM table_pings WHERE member_id = ?"
    return dict(db.execute(sql, (member_id,)))


def take_pings(
    db: Connection, channel_id: int, host_id: int, now: float, quiet_s: float, most: int
) -> list[Member]:
    """Those who have waited longest for one come first. They are noted as pinged."""
    rows = db.execute(
        """SELECT id, user_id, name, username FROM table_pings JOIN members ON id = member_id
           WHERE channel_id = ? AND id != ? AND pinged_at <= ? ORDER BY pinged_at, id LIMIT ?""",
        (channel_id, host_id, now - quiet_s, most),
    ).fetchall()
    sql = "UPDATE table_pings SET pinged_at = ? WHERE channel_id = ? AND member_id = ?"
    db.executemany(sql, [(now, channel_id, row[0]) for row in rows])
    return [Member(*row) for row in rows]


def quiet_hours(db: Connection, member_id: int) -> tuple[int, int, str] | None:
    """The hour at which they start, the hour at which they end, and the zone."""
    sql = "SELECT start_hour, end_hour, zone FROM quiet_hours WHERE member_id = ?"
    row: tuple[int, int, str] | None = db.execute(sql, (member_id,)).fetchone()
    return row


def set_quiet_hours(db: Connection, member_id: int, start: int, end: int, zone: str) -> None:
    db.execute("REPLACE INTO quiet_hours VALUES (?, ?, ?, ?)", (member_id, start, end, zone))


def drop_quiet_hours(db: Connection, member_id: int) -> None:
    db.execute("DELETE FROM quiet_hours WHERE member_id = ?", (member_id,))
