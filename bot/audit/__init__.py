"""Checks that the chips add up and that history is as it was written.

It is kept apart from the code that it checks: it has its own SQL, and shares only the engine.
Entries and deals stream past; what stays in memory is a few numbers for each account, gift and
deal.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

from bot.audit import deals, entries, holdings, leagues, totals
from bot.audit.report import Report, chips
from bot.audit.rows import is_version_5
from bot.storage.connection import Connection
from bot.storage.snapshot import snapshot

__all__ = ["Report", "audit", "audit_server"]

QUIET_S = 2.0
"""Progress is shown once a run has taken this long, and again as often."""
DEAL_WEIGHT = 20
"""A deal takes about as long to check as this many entries."""


def audit(database: Path) -> int:
    """Print a report on every server, and return the exit status.

    Raises ``OperatorError`` for a file that is missing or is no fivestud database.
    """
    failed = 0
    with snapshot(database) as db:
        servers = db.execute(
            """SELECT guild_id FROM accounts UNION SELECT guild_id FROM entries
               UNION SELECT guild_id FROM deals UNION SELECT guild_id FROM members"""
        ).fetchall()
        purging = [] if is_version_5(db) else db.execute("SELECT guild_id FROM purges").fetchall()
        for (guild_id,) in servers:
            if (guild_id,) in purging:
                print(f"Server {guild_id}: its data is being deleted, so it is not checked")
                continue
            report = audit_server(db, guild_id, _progress(guild_id))
            _print(report)
            failed += report.count
    print(f"The audit fails. Faults: {failed:,}." if failed else "The audit holds.")
    return int(failed > 0)


def audit_server(
    db: Connection, guild_id: int, progress: Callable[[float], None] = lambda share: None
) -> Report:
    report = Report(guild_id, _count(db, "entries", guild_id), _count(db, "deals", guild_id))
    work = report.entries + DEAL_WEIGHT * report.deals

    def tell(entries_done: int, deals_done: int) -> None:
        progress((entries_done + DEAL_WEIGHT * deals_done) / work)

    due = totals.empty()
    flows = entries.check(db, report, lambda done: tell(done, 0))
    deals.check(db, report, due, lambda done: tell(report.entries, done))
    holdings.check(db, report, flows, due)
    leagues.check(db, report, list(flows.gifts.values()))
    totals.check(db, report, due)
    return report


def _count(db: Connection, table: str, guild_id: int) -> int:
    (count,) = db.execute(
        f"SELECT count(*) FROM {table} WHERE guild_id = ?", (guild_id,)
    ).fetchone()
    return int(count)


def _print(report: Report) -> None:
    issued, wallets, tables, rake = map(chips, report.equation)
    sign = "=" if report.equation.holds else "!="
    print(f"Server {report.guild_id}: entries {report.entries:,}, deals {report.deals:,}")
    print(f"  issued {issued} {sign} wallets {wallets} + tables {tables} + rake {rake}")
    for fault in report.faults:
        print(f"  FAULT: {fault}")
    if more := report.count - len(report.faults):
        print(f"  FAULT: and {more:,} more")


def _progress(guild_id: int) -> Callable[[float], None]:
    shown_at = time.monotonic()

    def show(share: float) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at >= QUIET_S:
            shown_at = time.monotonic()
            print(f"Server {guild_id}: {share:.0%} checked", file=sys.stderr, flush=True)

    return show
