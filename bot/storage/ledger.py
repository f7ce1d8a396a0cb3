"""Accounts, and the entries that move chips between them."""

from enum import StrEnum
from typing import NamedTuple

from bot.storage.connection import Connection
from engine.chips import Chips


class Purse(StrEnum):
    BANK = "bank"
    WALLET = "wallet"
    STACK = "stack"
    POT = "pot"
    """Every settlement passes through it and leaves it empty."""
    RAKE = "rake"
    PRIZES = "prizes"


class Account(NamedTuple):
    guild_id: int
    kind: Purse
    member_id: int = 0
    holder_id: int = 0


_ACCOUNT = "FROM accounts WHERE guild_id = ? AND kind = ? AND member_id = ? AND holder_id = ?"


def balance(db: Connection, account: Account) -> Chips:
    row = db.execute(f"SELECT balance {_ACCOUNT}", account).fetchone()
    return row[0] if row else 0


def on_tables(db: Connection, guild_id: int, member_id: int) -> Chips:
    sql = "SELECT sum(balance) FROM accounts WHERE guild_id = ? AND kind = ? AND member_id = ?"
    return db.execute(sql, (guild_id, Purse.STACK, member_id)).fetchone()[0] or 0


def is_posted(db: Connection, guild_id: int, key: str) -> bool:
    sql = "SELECT 1 FROM entries WHERE guild_id = ? AND key = ?"
    return db.execute(sql, (guild_id, key)).fetchone() is not None


def post(
    db: Connection,
    key: str,
    source: Account,
    target: Account,
    amount: Chips,
    reason: str,
    at: float,
) -> None:
    (source_id, had), (target_id, has) = _open(db, source), _open(db, target)
    db.execute(
        """INSERT INTO entries
           (guild_id, key, source, target, amount, reason, at, source_after, target_after)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            source.guild_id,
            key,
            source_id,
            target_id,
            amount,
            reason,
            at,
            had - amount,
            has + amount,
        ),
    )


def _open(db: Connection, account: Account) -> tuple[int, Chips]:
    if row := db.execute(f"SELECT id, balance {_ACCOUNT}", account).fetchone():
        return row[0], row[1]
    sql = "INSERT INTO accounts (guild_id, kind, member_id, holder_id) VALUES (?, ?, ?, ?)"
    return db.execute(sql, account).lastrowid or 0, 0
