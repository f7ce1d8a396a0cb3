"""Checks what is kept beside the ledger against it: live stacks, prize pools and sittings."""

import json
from collections import Counter
from typing import NamedTuple

from bot.audit.entries import Flows
from bot.audit.report import Report, chips
from bot.audit.rows import select
from bot.audit.totals import DueTotals
from bot.storage.connection import Connection
from engine.chips import Chips


class Pile(NamedTuple):
    """A member's stack at a table, or a tournament's prize pool."""

    kind: str
    game_id: int
    member_id: int = 0

    def __str__(self) -> str:
        what = f"the stack of player {self.member_id}" if self.kind == "stack" else "the prize pool"
        return f"{what} in game {self.game_id} (row {self.game_id} of records)"


class AuditedSitting(NamedTuple):
    holder_id: int
    member_id: int
    tournament: bool
    ended_at: float | None
    bought: Chips
    cashed: Chips
    net: Chips | None


def check(db: Connection, report: Report, flows: Flows, totals: DueTotals) -> None:
    """Report the faults, and add tournaments and gifts to ``totals``."""
    _check_games(db, report)
    _check_sittings(db, report, flows, totals)
    for gift in flows.gifts.values():
        totals[gift.giver_id]["given"] += gift.amount


def _check_games(db: Connection, report: Report) -> None:
    """Chips that are in no wallet must be in front of somebody, or in an open tournament."""
    in_play = Counter[Pile]()
    sql = "SELECT id, kind, state FROM records WHERE guild_id = ? AND open"
    for record_id, kind, state in db.execute(sql, (report.guild_id,)):
        try:
            game = json.loads(state)
            if kind == "table" and game["kind"] == "cash":
                for seat in game["seats"]:
                    in_play[Pile("stack", record_id, seat["member"]["id"])] += seat["stack"]
            elif kind == "tournament":
                entries = sum(entrant.get("entries", 1) for entrant in game["entrants"])
                in_play[Pile("prizes", record_id)] += game["terms"]["buy_in"] * entries
                paid = sum(it["prize"] for it in game["entrants"] if it.get("cashed_out"))
                in_play[Pile("prizes", record_id)] -= paid
        except (ValueError, TypeError, LookupError):
            report.fault(f"{kind} {record_id} (row {record_id} of records) cannot be read")
    sql = """SELECT balance, kind, holder_id, member_id FROM accounts
             WHERE guild_id = ? AND kind IN ('stack', 'prizes') AND balance"""
    rows = db.execute(sql, (report.guild_id,))
    posted = Counter({Pile(*account): balance for balance, *account in rows})
    for pile in sorted(in_play.keys() | posted.keys()):
        if in_play[pile] != posted[pile]:
            report.fault(
                f"{pile} is {chips(in_play[pile])}, but its account holds {chips(posted[pile])}"
            )


def _check_sittings(db: Connection, report: Report, flows: Flows, totals: DueTotals) -> None:
    sql = f"""SELECT {", ".join(AuditedSitting._fields)} FROM sittings
              WHERE member_id IN (SELECT id FROM members WHERE guild_id = ?)"""
    for sitting in select(db, AuditedSitting, sql, report.guild_id):
        holder_id, member_id = sitting.holder_id, sitting.member_id
        bought = flows.bought.pop((holder_id, member_id), 0)
        cashed = flows.cashed.pop((holder_id, member_id), 0)
        wrong_net = sitting.ended_at is not None and sitting.net != cashed - bought
        if sitting.bought != bought or sitting.cashed != cashed or wrong_net:
            report.fault(
                f"the sitting of player {member_id} in game {holder_id} disagrees with its "
                f"entries: in {chips(bought)}, out {chips(cashed)}"
            )
        if sitting.tournament and sitting.net is not None:
            totals[member_id]["tournaments"] += 1
            totals[member_id]["prizes"] += sitting.net
    for holder_id, member_id in flows.bought + flows.cashed:
        report.fault(f"the sitting of player {member_id} in game {holder_id} is missing")
