"""Holds each member's stored totals against those that the rest of the audit has added up."""

from collections import defaultdict

from bot.audit.report import Report
from bot.storage.connection import Connection

DueTotals = defaultdict[int, defaultdict[str, float]]
"""For each member, what each column of their totals should be."""
ROUNDING = 0.001
"""Sums of big bets are not whole numbers."""


def empty() -> DueTotals:
    return defaultdict(lambda: defaultdict(int))


def check(db: Connection, report: Report, due: DueTotals) -> None:
    sql = "SELECT totals.* FROM members JOIN totals ON member_id = id WHERE guild_id = ?"
    rows = db.execute(sql, (report.guild_id,))
    _, *columns = (name for name, *_ in rows.description)
    stored = empty()
    for member_id, *sums in rows:
        stored[member_id].update(zip(columns, sums, strict=True))
    for member_id in sorted(due.keys() | stored.keys()):
        wrong = [
            column
            for column in columns
            if abs(stored[member_id][column] - due[member_id][column]) > ROUNDING
        ]
        if wrong:
            report.fault(f"the totals of player {member_id} are wrong in {', '.join(wrong)}")
