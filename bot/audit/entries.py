"""Checks every entry in order, and works out every balance from them."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from bot.audit.report import Report, chips
from bot.audit.rows import select
from bot.storage.connection import Connection
from engine.chips import Chips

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
"""The reasons that need a memo of who ordered them."""
PROGRESS_EVERY = 5000


class AuditedEntry(NamedTuple):
    id: int
    guild_id: int
    number: int
    key: str
    source: int
    target: int
    amount: Chips
    reason: str
    at: float
    source_after: Chips
    target_after: Chips
    memo: int | None
    checksum: int

    def __str__(self) -> str:
        return f"entry {self.number} (row {self.id} of entries)"


@dataclass
class AuditedAccount:
    id: int
    kind: str
    member_id: int
    holder_id: int
    balance: Chips
    summed: Chips = 0
    """What its entries so far come to."""
    stated: Chips = 0
    """Its balance by the latest entry, so that one fault is not reported on every later one."""


class AuditedGift(NamedTuple):
    entry: int
    giver_id: int
    amount: Chips


@dataclass
class Flows:
    """What the entries say went in and out of games, and was given away."""

    bought: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By table or tournament, and member. So is ``cashed``."""
    cashed: Counter[tuple[int, int]] = field(default_factory=Counter)
    gifts: dict[int, AuditedGift] = field(default_factory=dict)
    """Those that were not undone, by their entries."""


_ENTRIES = f"SELECT {', '.join(AuditedEntry._fields)} FROM entries WHERE guild_id = ?"


def check(db: Connection, report: Report, progress: Callable[[int], None]) -> Flows:
    guild_id, flows = report.guild_id, Flows()
    sql = "SELECT id, kind, member_id, holder_id, balance FROM accounts WHERE guild_id = ?"
    accounts = {it.id: it for it in select(db, AuditedAccount, sql, guild_id)}
    sql = "SELECT 'deal:' || number FROM deals WHERE guild_id = ? AND kind = 'cash'"
    cash_deals = {name for (name,) in db.execute(sql, (guild_id,))}

    last = 0
    for done, entry in enumerate(select(db, AuditedEntry, f"{_ENTRIES} ORDER BY number", guild_id)):
        if done % PROGRESS_EVERY == 0:
            progress(done)
        _check_gap(report, last, entry.number - 1)
        last = entry.number
        if _checksum(entry) != entry.checksum:
            report.fault(f"{entry} was edited, or not written by the bot")
        if entry.source not in accounts or entry.target not in accounts:
            report.fault(f"{entry} names an account that this server does not have")
            continue
        source, target = accounts[entry.source], accounts[entry.target]
        _move(report, entry, source, -entry.amount, entry.source_after)
        _move(report, entry, target, entry.amount, entry.target_after)
        if (entry.reason, source.kind, target.kind) not in ROUTES or entry.amount <= 0:
            report.fault(f"{entry} is no {entry.reason} that the bot would post")
        elif entry.reason in ("deal", "rake"):  # deals.py checks the amounts
            deal, _, _ = entry.key.rpartition(":")
            if deal not in cash_deals:
                named = (deal or entry.key).replace(":", " ")
                report.fault(f"{entry} settles {named}, which is not in history")
        elif entry.reason in ORDERED:
            for fault in _follow_order(db, flows, entry, source):
                report.fault(f"{entry} {fault}")
        else:
            _follow_game(flows, entry, source, target)

    sql = "SELECT coalesce(max(last), 0) FROM memos WHERE guild_id = ?"
    (last_ordered,) = db.execute(sql, (guild_id,)).fetchone()
    _check_gap(report, last, last_ordered)
    for account in accounts.values():
        _check_balance(report, account)
    return flows


def _checksum(it: AuditedEntry) -> int:
    covered = (it.guild_id, it.number, it.key, it.source, it.target, it.amount, it.reason, it.at)
    return crc32(ascii(covered).encode())


def _check_gap(report: Report, last_seen: int, last_due: int) -> None:
    if last_due == last_seen + 1:
        report.fault(f"entry {last_due} is missing")
    elif last_due > last_seen:
        report.fault(f"entries {last_seen + 1} to {last_due} are missing")


def _move(
    report: Report, entry: AuditedEntry, account: AuditedAccount, change: Chips, after: Chips
) -> None:
    """Apply one side of an entry, which says that it leaves the account at ``after``."""
    due = account.stated + change
    if after != due:
        report.fault(f"{entry} leaves account {account.id} at {chips(after)}, not {chips(due)}")
    account.stated = after
    account.summed += change


def _follow_order(
    db: Connection, flows: Flows, entry: AuditedEntry, source: AuditedAccount
) -> Iterator[str]:
    """Keep the list of gifts, and yield the faults of a grant, take, gift or undo."""
    sql = "SELECT 1 FROM memos WHERE guild_id = ? AND first = ? AND reason = ? AND last >= ?"
    if not db.execute(sql, (entry.guild_id, entry.memo, entry.reason, entry.number)).fetchone():
        yield f"is a {entry.reason} that nobody ordered"
    if entry.reason == "gift":
        flows.gifts[entry.number] = AuditedGift(entry.number, source.member_id, entry.amount)
    elif entry.reason == "undo":
        sql, number = f"{_ENTRIES} AND number = ?", entry.key.removeprefix("undo:")
        if undone := next(select(db, AuditedEntry, sql, entry.guild_id, number), None):
            flows.gifts.pop(undone.number, None)
        if not (undone and _reverses(entry, undone)):
            yield "is not the reverse of the entry that it undoes"


def _reverses(undo: AuditedEntry, entry: AuditedEntry) -> bool:
    return (undo.source, undo.target, undo.amount) == (entry.target, entry.source, entry.amount)


def _follow_game(
    flows: Flows, entry: AuditedEntry, source: AuditedAccount, target: AuditedAccount
) -> None:
    if entry.reason in ("buy-in", "entry fee"):
        flows.bought[target.holder_id, source.member_id] += entry.amount
    elif entry.reason == "refund":
        flows.bought[source.holder_id, target.member_id] -= entry.amount
    elif entry.reason in ("cash-out", "prize"):
        flows.cashed[source.holder_id, target.member_id] += entry.amount


def _check_balance(report: Report, account: AuditedAccount) -> None:
    kind, balance = account.kind, account.balance
    report.held[kind] += balance
    holds = f"account {account.id} ({kind}) holds {chips(balance)}"
    if balance != account.summed:
        report.fault(f"{holds}, but its entries come to {chips(account.summed)}")
    elif (balance < 0 and kind != "bank") or (balance and kind == "pot"):
        report.fault(f"{holds}, which it never should")
