"""Checks what is kept beside the ledger against it: live stacks, sittings and totals."""

import json
from collections import Counter
from math import isclose

from bot.audit import leagues
from bot.audit.entries import Flows
from bot.audit.replays import Totals
from bot.audit.report import Report, chips
from bot.audit.version_5 import is_version_5
from bot.storage.connection import Connection


def check(db: Connection, report: Report, flows: Flows, totals: Totals) -> None:
    """It adds tournaments and gifts to ``totals``."""
    _check_games(db, report)
    _check_sittings(db, report, flows, totals)
    gifts = [] if is_version_5(db) else list(flows.gifts.values())
    for _, member_id, amount in gifts:
        totals[member_id]["given"] += amount
    leagues.check(db, report, gifts)


def _check_games(db: Connection, report: Report) -> None:
    """Chips that are in no wallet must be in front of somebody, or in an open tournament."""
    in_play = Counter[tuple[str, int, int]]()
    sql = "SELECT id, kind, state FROM records WHERE guild_id = ? AND open"
    for record_id, kind, state in db.execute(sql, (report.guild_id,)):
        try:
            game = json.loads(state)
            if kind == "table" and game["kind"] == "cash":
                for seat in game["seats"]:
                    in_play["stack", record_id, seat["member"]["id"]] += seat["stack"]
            elif kind == "tournament":
                entries = sum(entrant.get("entries", 1) for entrant in game["entrants"])
                in_play["prizes", record_id, 0] += game["terms"]["buy_in"] * entries
        except (ValueError, TypeError, LookupError):
            report.fault(f"{kind} {record_id} (row {record_id} of records) cannot be read")
    sql = """SELECT kind, holder_id, member_id, balance FROM accounts
             WHERE guild_id = ? AND kind IN ('stack', 'prizes') AND balance"""
    posted = Counter({row[:3]: row[3] for row in db.execute(sql, (report.guild_id,))})
    for key in sorted(in_play.keys() | posted.keys()):
        if in_play[key] != posted[key]:
            kind, record_id, member_id = key
            what = f"the stack of player {member_id}" if kind == "stack" else "the prize pool"
            report.fault(
                f"{what} in game {record_id} (row {record_id} of records) is "
                f"{chips(in_play[key])}, but its account holds {chips(posted[key])}"
            )


def _check_sittings(db: Connection, report: Report, flows: Flows, totals: Totals) -> None:
    rows = db.execute(
        """SELECT holder_id, member_id, tournament, ended_at, bought, cashed, net
           FROM sittings WHERE member_id IN (SELECT id FROM members WHERE guild_id = ?)""",
        (report.guild_id,),
    )
    for holder_id, member_id, tournament, ended_at, bought, cashed, net in rows:
        key = holder_id, member_id
        posted = flows.bought.pop(key, 0), flows.cashed.pop(key, 0)
        if (bought, cashed) != posted or (ended_at is not None and net != cashed - bought):
            report.fault(
                f"the sitting of player {member_id} in game {holder_id} disagrees with its "
                f"entries: in {chips(posted[0])}, out {chips(posted[1])}"
            )
        if net is not None and tournament:
            totals[member_id]["tournaments"] += 1
            totals[member_id]["prizes"] += net
    for holder_id, member_id in flows.bought + flows.cashed:
        report.fault(f"the sitting of player {member_id} in game {holder_id} is missing")


def check_totals(db: Connection, report: Report, totals: Totals) -> None:
    sql = "SELECT totals.* FROM members JOIN totals ON member_id = id WHERE guild_id = ?"
    rows = db.execute(sql, (report.guild_id,))
    columns = [column[0] for column in rows.description[1:]]
    stored = {row[0]: row[1:] for row in rows}
    for member_id in sorted(totals.keys() | stored.keys()):
        values = zip(columns, stored.get(member_id, [0] * len(columns)), strict=True)
        due = totals[member_id]
        if wrong := [
            it for it, sum_ in values if not isclose(sum_, due[it], rel_tol=0, abs_tol=1e-3)
        ]:
            report.fault(f"the totals of player {member_id} are wrong in {', '.join(wrong)}")
