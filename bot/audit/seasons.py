"""Works out each season's standings afresh, from its nights' sittings and from gifts."""

from collections import Counter

from bot.audit.report import Report
from bot.audit.schema import is_version_5
from bot.storage.connection import Connection


def check(db: Connection, report: Report, gifts: list[tuple[int, int, int]]) -> None:
    """``gifts`` holds the entry, giver and amount of each that was not undone."""
    server, old = (report.guild_id,), is_version_5(db)
    due = Counter[tuple[int, int, str]]()
    rows = db.execute(
        f"""SELECT season, member_id, sum(net), count(DISTINCT night_id)
            FROM sittings {"" if old else "JOIN season_nights USING (night_id)"}
            WHERE member_id IN (SELECT id FROM members WHERE guild_id = ?)
                AND night_id IS NOT NULL AND net IS NOT NULL GROUP BY season, member_id""",
        server,
    )
    for season, member_id, net, nights in rows:
        due[season, member_id, "net"], due[season, member_id, "nights"] = net, nights
    if not old:
        _check_nights(db, report)
        sql = "SELECT season, after_entry FROM season_starts WHERE guild_id = ? ORDER BY 1 DESC"
        starts = db.execute(sql, server).fetchall()
        for entry, member_id, amount in gifts:
            season = next((number for number, after in starts if after < entry), 1)
            due[season, member_id, "given"] += amount

    rows = db.execute("SELECT * FROM standings WHERE guild_id = ?", server)
    columns = [column[0] for column in rows.description[3:]]
    for _, season, member_id, *sums in rows:
        for column, stored in zip(columns, sums, strict=True):
            due[season, member_id, column] -= stored
    for season, member_id in sorted({key[:2] for key, off in due.items() if off}, key=str):
        report.fault(f"the standing of player {member_id} in season {season} is wrong")


def _check_nights(db: Connection, report: Report) -> None:
    sql = """SELECT id FROM nights
             WHERE guild_id = ? AND id NOT IN (SELECT night_id FROM season_nights)"""
    for (night_id,) in db.execute(sql, (report.guild_id,)):
        report.fault(f"night {night_id} counts in no season")
