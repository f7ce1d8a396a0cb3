"""Every entry in order, and every balance worked out from them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from bot.audit.report import Report, chips
from bot.storage.connection import Connection

ROUTES = {
    ("starting chips", "bank", "wallet"),
    ("daily refill", "bank", "wallet"),
    ("grant", "bank", "wallet"),
    ("take", "wallet", "bank"),
    ("gift", "wallet", "wallet"),
    ("undo", "wallet", "bank"),
    ("undo", "bank", "wallet"),
    ("undo", "wallet", "wallet"),
    ("erasure", "wallet", "bank"),
    ("buy-in", "wallet", "stack"),
    ("cash-out", "stack", "wallet"),
    ("deal", "stack", "pot"),
    ("deal", "pot", "stack"),
    ("rake", "pot", "rake"),
    ("entry fee", "wallet", "prizes"),
    ("refund", "prizes", "wallet"),
    ("prize", "prizes", "wallet"),
}
"""Each reason, with the kinds of account that it goes from and to."""
ORDERED = ("grant", "take", "gift", "undo")


class Account(NamedTuple):
    kind: str
    member_id: int
    holder_id: int
    balance: int


class Entry(NamedTuple):
    guild_id: int
    number: int
    key: str
    source: int
    target: int
    amount: int
    reason: str
    at: float
    source_after: int
    target_after: int
    memo: int | None
    checksum: int
    id: int

    def __str__(self) -> str:
        return f"entry {self.number} (row {self.id} of entries)"


@dataclass
class Flows:
    """What the entries say went in and out of games, and was given away."""

    bought: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By table or tournament, and member. So is ``cashed``."""
    cashed: Counter[tuple[int, int]] = field(default_factory=Counter)
    gifts: dict[str, tuple[int, int, int]] = field(default_factory=dict)
    """The entry, giver and amount of each that stands, by the key that would undo it."""


def check(db: Connection, report: Report, progress: Callable[[int], None]) -> Flows:
    guild_id, flows = report.guild_id, Flows()
    sql = "SELECT id, kind, member_id, holder_id, balance FROM accounts WHERE guild_id = ?"
    accounts = {row[0]: Account(*row[1:]) for row in db.execute(sql, (guild_id,))}
    sums, said = dict.fromkeys(accounts, 0), dict.fromkeys(accounts, 0)

    @lru_cache(maxsize=1)
    def is_cash_deal(stem: str) -> bool:
        sql = "SELECT 1 FROM deals WHERE guild_id = ? AND number = ? AND kind = 'cash'"
        return bool(db.execute(sql, (guild_id, stem.removeprefix("deal:"))).fetchone())

    last = 0
    sql = f"SELECT {', '.join(Entry._fields)} FROM entries WHERE guild_id = ? ORDER BY number"
    for done, entry in enumerate(map(Entry._make, db.execute(sql, (guild_id,)))):
        if done % 10_000 == 0:
            progress(done)
        _check_gap(report, last, entry.number - 1)
        last = entry.number
        if crc32(ascii(entry[:8]).encode()) != entry.checksum:
            report.fault(f"{entry} was edited, or not written by the bot")
        if entry.source not in accounts or entry.target not in accounts:
            report.fault(f"{entry} names an account that this server does not have")
            continue
        for account, change, after in (
            (entry.source, -entry.amount, entry.source_after),
            (entry.target, entry.amount, entry.target_after),
        ):
            if said[account] + change != after:
                report.fault(
                    f"{entry} leaves account {account} at {chips(after)}, "
                    f"not {chips(said[account] + change)}"
                )
            said[account] = after  # so that one fault is not reported on every later entry
            sums[account] += change
        source, target = accounts[entry.source], accounts[entry.target]
        if (entry.reason, source.kind, target.kind) not in ROUTES or entry.amount <= 0:
            report.fault(f"{entry} is no {entry.reason} that the bot would post")
        elif entry.reason in ("deal", "rake"):
            if not is_cash_deal(stem := entry.key.rpartition(":")[0]):
                report.fault(f"{entry} settles {stem.replace(':', ' ')}, which is not in history")
        elif entry.reason in ORDERED:
            _check_order(db, report, entry)
            flows.gifts.pop(entry.key, None)
            if entry.reason == "gift":
                flows.gifts[f"undo:{entry.number}"] = entry.number, source.member_id, entry.amount
        else:
            _follow(flows, entry, source, target)

    sql = "SELECT max(last) FROM memos WHERE guild_id = ?"
    _check_gap(report, last, db.execute(sql, (guild_id,)).fetchone()[0] or 0)
    for account_id, (kind, _, _, balance) in accounts.items():
        report.held[kind] += balance
        holds = f"account {account_id} ({kind}) holds {chips(balance)}"
        if balance != sums[account_id]:
            report.fault(f"{holds}, but its entries come to {chips(sums[account_id])}")
        elif (balance < 0 and kind != "bank") or (balance and kind == "pot"):
            report.fault(f"{holds}, which it never should")
    return flows


def _check_gap(report: Report, last_seen: int, last_due: int) -> None:
    if last_due == last_seen + 1:
        report.fault(f"entry {last_due} is missing")
    elif last_due > last_seen:
        report.fault(f"entries {last_seen + 1} to {last_due} are missing")


def _check_order(db: Connection, report: Report, entry: Entry) -> None:
    sql = "SELECT 1 FROM memos WHERE guild_id = ? AND first = ? AND reason = ? AND last >= ?"
    if not db.execute(sql, (entry.guild_id, entry.memo, entry.reason, entry.number)).fetchone():
        report.fault(f"{entry} is a {entry.reason} that nobody ordered")
    if entry.reason == "undo":
        sql = "SELECT target, source, amount FROM entries WHERE guild_id = ? AND number = ?"
        undone = db.execute(sql, (entry.guild_id, entry.key.removeprefix("undo:"))).fetchone()
        if undone != (entry.source, entry.target, entry.amount):
            report.fault(f"{entry} is not the reverse of the entry that it undoes")


def _follow(flows: Flows, entry: Entry, source: Account, target: Account) -> None:
    if entry.reason in ("buy-in", "entry fee"):
        flows.bought[target.holder_id, source.member_id] += entry.amount
    elif entry.reason == "refund":
        flows.bought[source.holder_id, target.member_id] -= entry.amount
    elif entry.reason in ("cash-out", "prize"):
        flows.cashed[source.holder_id, target.member_id] += entry.amount
