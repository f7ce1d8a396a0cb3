"""Every entry in order, and every balance worked out from them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from isal.isal_zlib import crc32

from bot.audit.replays import RAKE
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
BATCH = 5000

_ENTRIES = f"""
    SELECT number, key, source, target, amount, reason, at, source_after, target_after,
           checksum,
           iif(reason IN {ORDERED},
               EXISTS (SELECT 1 FROM memos WHERE guild_id = entries.guild_id AND first = memo
                                                 AND reason = entries.reason AND last >= number),
               NULL)
    FROM entries WHERE guild_id = ? ORDER BY number"""


@dataclass(slots=True)
class Account:
    kind: str
    member_id: int
    holder_id: int
    balance: int
    said: int = 0
    """Its balance by the latest entry, so that one fault is not reported on every later one."""
    missed: int = 0
    """What its entries come to beyond that."""


@dataclass
class Flows:
    """What the entries say went in and out of games, and was given away."""

    bought: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By table or tournament, and member. So is ``cashed``."""
    cashed: Counter[tuple[int, int]] = field(default_factory=Counter)
    gifts: dict[int, tuple[int, int, int]] = field(default_factory=dict)
    """The entry, giver and amount of each that stands, by its entry."""
    settled: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))
    """By the stem of a deal's keys, what its entries come to: see ``Findings.settlements``."""


def check(db: Connection, report: Report, progress: Callable[[int], None]) -> Flows:
    """The loop runs a million times, so it calls nothing of ours for the commonest entries."""
    guild_id, flows = report.guild_id, Flows()
    sql = "SELECT id, kind, member_id, holder_id, balance FROM accounts WHERE guild_id = ?"
    accounts = {row[0]: Account(*row[1:]) for row in db.execute(sql, (guild_id,))}
    settled, start, last, last_at, time = flows.settled, f"({guild_id}, ", 0, None, ""
    for done, entry in enumerate(db.execute(_ENTRIES, (guild_id,))):
        number, key, payer, payee, amount, reason, at, left, has, checksum, ordered = entry
        if done % BATCH == 0:
            progress(done)
        if number != last + 1:
            _check_gap(report, last, number - 1)
        if at != last_at:
            time = repr(at)
        last, last_at = number, at
        text = f"{start}{number}, {key!a}, {payer}, {payee}, {amount}, {reason!a}, {time})"
        if crc32(text.encode()) != checksum:
            _fault(db, report, number, "was edited, or not written by the bot")
        try:
            source, target = accounts[payer], accounts[payee]
        except KeyError:
            _fault(db, report, number, "names an account that this server does not have")
            continue
        if source.said - amount != left:
            _fault(db, report, number, _misstated(payer, source, -amount, left))
        source.said = left
        if target.said + amount != has:
            _fault(db, report, number, _misstated(payee, target, amount, has))
        target.said = has

        if (reason, source.kind, target.kind) not in ROUTES or amount <= 0:
            _fault(db, report, number, f"is no {reason} that the bot would post")
        elif reason == "deal":
            stack, gain = (source, -amount) if source.kind == "stack" else (target, amount)
            weight = hash((stack.member_id, stack.holder_id, stack.said))
            settled[key.rpartition(":")[0] or key] += gain * weight
        elif reason == "rake":
            settled[key.rpartition(":")[0] or key] += amount * RAKE
        elif ordered is None:
            _follow(flows, reason, amount, source, target)
        else:
            if not ordered:
                _fault(db, report, number, f"is a {reason} that nobody ordered")
            if reason == "gift":
                flows.gifts[number] = number, source.member_id, amount
            elif reason == "undo" and not _undo(db, guild_id, flows, key, (payer, payee, amount)):
                _fault(db, report, number, "is not the reverse of the entry that it undoes")

    sql = "SELECT max(last) FROM memos WHERE guild_id = ?"
    _check_gap(report, last, db.execute(sql, (guild_id,)).fetchone()[0] or 0)
    _check_balances(report, accounts)
    return flows


def check_leftovers(db: Connection, report: Report, stems: Iterable[str]) -> None:
    """Name the entries whose keys begin so, which no cash deal accounts for."""
    sql = """SELECT number FROM entries
             WHERE guild_id = ?1 AND key >= ?2 || ':' AND key < ?2 || ';'
             UNION SELECT number FROM entries WHERE guild_id = ?1 AND key = ?2"""
    for stem in stems:
        what = f"settles {stem.replace(':', ' ')}, which is not in history"
        for (number,) in db.execute(sql, (report.guild_id, stem)):
            _fault(db, report, number, what)


def _fault(db: Connection, report: Report, number: int, what: str) -> None:
    sql = "SELECT id FROM entries WHERE guild_id = ? AND number = ?"
    (row,) = db.execute(sql, (report.guild_id, number)).fetchone()
    report.fault(f"entry {number} (row {row} of entries) {what}")


def _misstated(account_id: int, account: Account, change: int, after: int) -> str:
    due = account.said + change
    account.missed += due - after
    return f"leaves account {account_id} at {chips(after)}, not {chips(due)}"


def _check_balances(report: Report, accounts: dict[int, Account]) -> None:
    for account_id, it in accounts.items():
        report.held[it.kind] += it.balance
        if it.balance != it.said + it.missed:
            why = f"but its entries come to {chips(it.said + it.missed)}"
        elif (it.balance < 0 and it.kind != "bank") or (it.balance and it.kind == "pot"):
            why = "which it never should"
        else:
            continue
        report.fault(f"account {account_id} ({it.kind}) holds {chips(it.balance)}, {why}")


def _check_gap(report: Report, last_seen: int, last_due: int) -> None:
    if last_due == last_seen + 1:
        report.fault(f"entry {last_due} is missing")
    elif last_due > last_seen:
        report.fault(f"entries {last_seen + 1} to {last_due} are missing")


def _undo(db: Connection, guild_id: int, flows: Flows, key: str, move: tuple[int, ...]) -> bool:
    """Whether the move reverses the entry that the key names. If that is a gift, it is struck."""
    sql = "SELECT number, target, source, amount FROM entries WHERE guild_id = ? AND number = ?"
    if not (undone := db.execute(sql, (guild_id, key.removeprefix("undo:"))).fetchone()):
        return False
    flows.gifts.pop(undone[0], None)
    return bool(undone[1:] == move)


def _follow(flows: Flows, reason: str, amount: int, source: Account, target: Account) -> None:
    if reason in ("buy-in", "entry fee"):
        flows.bought[target.holder_id, source.member_id] += amount
    elif reason == "refund":
        flows.bought[source.holder_id, target.member_id] -= amount
    elif reason in ("cash-out", "prize"):
        flows.cashed[source.holder_id, target.member_id] += amount
