"""Accounts, and the entries that move chips between them."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from bot.storage.connection import Connection
from engine.chips import Chips


class AccountKind(StrEnum):
    BANK = "bank"
    WALLET = "wallet"
    STACK = "stack"
    POT = "pot"
    """Every settlement passes through it and leaves it empty."""
    RAKE = "rake"
    PRIZES = "prizes"


class Account(NamedTuple):
    guild_id: int
    kind: AccountKind
    member_id: int = 0
    holder_id: int = 0


class AccountState(NamedTuple):
    """An account's row, and its balance now."""

    id: int
    balance: Chips


class Memo(NamedTuple):
    """Who ordered a run of entries, and why."""

    actor_id: int
    note: str
    everyone: bool
    first: int = 0
    """The run's first entry, if these go on from it."""


class Transfer(NamedTuple):
    key: str
    source: AccountState
    target: AccountState
    amount: Chips


_ACCOUNT = "FROM accounts WHERE guild_id = ? AND kind = +? AND member_id = ? AND holder_id = ?"
"""Without the plus, the partial index on kind has SQLite compile a query at every call."""


def balance(db: Connection, account: Account) -> Chips:
    row = db.execute(f"SELECT balance {_ACCOUNT}", account).fetchone()
    return row[0] if row else 0


def on_tables(db: Connection, guild_id: int, member_id: int) -> Chips:
    sql = "SELECT sum(balance) FROM accounts WHERE guild_id = ? AND kind = +? AND member_id = ?"
    return db.execute(sql, (guild_id, AccountKind.STACK, member_id)).fetchone()[0] or 0


def is_posted(db: Connection, guild_id: int, key: str) -> bool:
    sql = "SELECT 1 FROM entries WHERE guild_id = ? AND key = ?"
    return db.execute(sql, (guild_id, key)).fetchone() is not None


def refilled(db: Connection, wallet: Account) -> Chips:
    """All that daily refills have put in."""
    sql = "SELECT sum(amount) FROM entries WHERE target = ? AND reason = 'daily refill'"
    return db.execute(sql, (held(db, wallet).id,)).fetchone()[0] or 0


def wallets(
    db: Connection, guild_id: int, after: int, until: int, most: int
) -> tuple[int, list[AccountState]]:
    """Those of the next members by id who are not erased, and the id to go on after."""
    rows = db.execute(
        """SELECT members.id, accounts.id, balance FROM members INDEXED BY members_by_server
           LEFT JOIN accounts ON accounts.guild_id = :guild AND kind = 'wallet'
               AND member_id = members.id AND holder_id = 0
           WHERE members.guild_id = :guild AND members.id > :after AND members.id <= :until
               AND user_id IS NOT NULL
           ORDER BY members.id LIMIT :most""",
        {"guild": guild_id, "after": after, "until": until, "most": most},
    ).fetchall()
    found = [
        AccountState(account, chips)
        if account
        else held(db, Account(guild_id, AccountKind.WALLET, owner))
        for owner, account, chips in rows
    ]
    return rows[-1][0] if len(rows) == most else until, found


def fullest_wallet(db: Connection, guild_id: int) -> Chips:
    sql = """SELECT max(balance) FROM accounts INDEXED BY wallets_by_balance
             WHERE guild_id = ? AND kind = 'wallet'"""
    return db.execute(sql, (guild_id,)).fetchone()[0] or 0


def held(db: Connection, account: Account) -> AccountState:
    """Opens the account if need be."""
    if row := db.execute(f"SELECT id, balance {_ACCOUNT}", account).fetchone():
        return AccountState(*row)
    sql = "INSERT INTO accounts (guild_id, kind, member_id, holder_id) VALUES (?, ?, ?, ?)"
    return AccountState(db.execute(sql, account).lastrowid or 0, 0)


def post(
    db: Connection,
    key: str,
    source: Account,
    target: Account,
    amount: Chips,
    reason: str,
    at: float,
) -> None:
    transfer = Transfer(key, held(db, source), held(db, target), amount)
    post_all(db, source.guild_id, [transfer], reason, at)


def post_all(
    db: Connection,
    guild_id: int,
    transfers: Sequence[Transfer],
    reason: str,
    at: float,
    memo: Memo | None = None,
) -> int:
    """Returns the number of the first entry."""
    sql = "SELECT coalesce(max(number), 0) + 1 FROM entries WHERE guild_id = ?"
    first: int = db.execute(sql, (guild_id,)).fetchone()[0]
    run = (memo.first or first) if memo else None
    balances: dict[int, Chips] = {}
    rows = []
    for number, (key, source, target, amount) in enumerate(transfers, first):
        left = balances[source.id] = balances.get(source.id, source.balance) - amount
        has = balances[target.id] = balances.get(target.id, target.balance) + amount
        row = (guild_id, number, key, source.id, target.id, amount, str(reason), float(at))
        rows.append((*row, left, has, run, crc32(ascii(row).encode())))
    db.executemany(
        """INSERT INTO entries (guild_id, number, key, source, target, amount, reason, at,
                                source_after, target_after, memo, checksum)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        rows,
    )
    if memo:
        db.execute(
            """INSERT INTO memos VALUES (?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET last = excluded.last""",
            (guild_id, run, first + len(rows) - 1, reason, memo.actor_id, memo.note, memo.everyone),
        )
    return first
