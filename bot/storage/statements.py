"""Reads the ledger back: a wallet's rows, a run of entries, and rows for export."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.storage.connection import Connection
from bot.storage.ledger import AccountState, Transfer
from bot.storage.members import Member
from engine.chips import MAX_CHIPS, Chips


class WalletRow(NamedTuple):
    number: int
    at: float
    reason: str
    change: Chips
    after: Chips
    other: str | None
    """The name of the other side of a gift, or of the admin who ordered it."""
    note: str | None
    undoes: int | None
    """The entry that this one reverses."""


class LedgerRow(NamedTuple):
    number: int
    at: float
    reason: str
    amount: Chips
    source: int
    source_after: Chips
    target: int
    target_after: Chips
    actor_id: int | None
    """The member who ordered it."""
    note: str | None
    key: str


class SittingRow(NamedTuple):
    name: str
    member_id: int
    started_at: float
    ended_at: float | None
    bought: Chips
    cashed: Chips
    stack: Chips


class Run(NamedTuple):
    """The entries that one grant, take, gift or undo posted. Others may lie between them."""

    first: int
    last: int
    reason: str
    everyone: bool


_SIDE = """SELECT guild_id, number, at, reason, memo, {sign}amount AS change, {own}_after AS after,
                  {other} AS other, key
           FROM entries WHERE reason NOT IN ('deal', 'rake') AND {own} =
               (SELECT id FROM accounts
                WHERE guild_id = :guild AND kind = 'wallet' AND member_id = :member)"""
_WALLET = f"""
    SELECT number, at, page.reason, change, after,
           iif(page.reason = 'gift', owner.name, actor.name), note,
           iif(page.reason = 'undo', CAST(substr(key, length('undo:') + 1) AS INTEGER), NULL)
    FROM ({_SIDE.format(sign="-", own="source", other="target")}
          UNION ALL {_SIDE.format(sign="", own="target", other="source")}
          ORDER BY number DESC LIMIT :most OFFSET :skip) AS page
    JOIN accounts ON accounts.id = other
    LEFT JOIN members AS owner ON owner.id = member_id AND kind = 'wallet'
    LEFT JOIN memos ON memos.guild_id = page.guild_id AND first = memo
    LEFT JOIN members AS actor ON actor.id = actor_id
    ORDER BY number DESC"""


def of_wallet(
    db: Connection, guild_id: int, member: Member, most: int = -1, skip: int = 0
) -> Iterator[WalletRow]:
    """The latest first."""
    values = {"guild": guild_id, "member": member.id, "most": most, "skip": skip}
    return map(WalletRow._make, db.execute(_WALLET, values))


def length(db: Connection, guild_id: int) -> int:
    sql = "SELECT max(number) FROM entries WHERE guild_id = ?"
    return db.execute(sql, (guild_id,)).fetchone()[0] or 0


def of_server(db: Connection, guild_id: int) -> Iterator[LedgerRow]:
    rows = db.execute(
        """SELECT number, at, entries.reason, amount, source, source_after, target, target_after,
                  actor_id, note, key
           FROM entries LEFT JOIN memos ON memos.guild_id = entries.guild_id AND first = memo
           WHERE entries.guild_id = ? ORDER BY number""",
        (guild_id,),
    )
    return map(LedgerRow._make, rows)


def accounts(db: Connection, guild_id: int) -> Iterator[tuple[int, str, int]]:
    """Each one's id and kind, and its member or 0."""
    return db.execute("SELECT id, kind, member_id FROM accounts WHERE guild_id = ?", (guild_id,))


def names(db: Connection, guild_id: int) -> dict[int, str]:
    return dict(db.execute("SELECT id, name FROM members WHERE guild_id = ?", (guild_id,)))


def sittings(
    db: Connection,
    guild_id: int,
    *,
    member_id: int | None = None,
    holder_id: int | None = None,
    night_id: int | None = None,
) -> Iterator[SittingRow]:
    """Until a tournament is over, its fee stands as the entrant's stack."""
    rows = db.execute(
        """SELECT name, members.id, started_at, ended_at, bought, cashed,
                  iif(tournament AND ended_at IS NULL, bought, coalesce(balance, 0))
           FROM members JOIN sittings ON sittings.member_id = members.id
           LEFT JOIN accounts ON accounts.guild_id = :guild AND kind = 'stack'
               AND accounts.member_id = members.id AND accounts.holder_id = sittings.holder_id
           WHERE members.guild_id = :guild AND (:member IS NULL OR members.id = :member)
               AND (:holder IS NULL OR sittings.holder_id = :holder)
               AND (:night IS NULL OR night_id = :night)
           ORDER BY started_at, members.id""",
        {"guild": guild_id, "member": member_id, "holder": holder_id, "night": night_id},
    )
    return map(SittingRow._make, rows)


def run_of(db: Connection, guild_id: int, entry: int) -> Run | None:
    row = db.execute(
        """SELECT first, last, memos.reason, everyone FROM entries
           JOIN memos ON memos.guild_id = entries.guild_id AND first = memo
           WHERE entries.guild_id = ? AND number = ?""",
        (guild_id, entry),
    ).fetchone()
    return Run(row[0], row[1], row[2], bool(row[3])) if row else None


def never_undone(db: Connection, guild_id: int) -> list[Run]:
    """The grants and takes of which no entry has been reversed, the latest first."""
    rows = db.execute(
        """WITH orders AS (SELECT * FROM memos INDEXED BY memos_of_admins
                           WHERE guild_id = :guild AND reason != 'gift')
           SELECT first, last, reason, everyone FROM orders
           WHERE reason != 'undo' AND first NOT IN (
               SELECT undone.memo FROM orders AS undo
               CROSS JOIN entries AS reversal
                   ON reversal.guild_id = :guild AND reversal.number = undo.first
               CROSS JOIN entries AS undone ON undone.guild_id = :guild
                   AND undone.number = CAST(substr(reversal.key, length('undo:') + 1) AS INTEGER)
               WHERE undo.reason = 'undo')
           ORDER BY first DESC""",
        {"guild": guild_id},
    )
    return list(map(Run._make, rows))


_REVERSALS = f"""
    SELECT 'undo:' || number, target.id, target.balance, source.id, source.balance, amount,
           (target.kind = 'bank' OR target.balance >= amount)
               AND source.balance + amount <= {MAX_CHIPS} AS possible
    FROM entries
    JOIN accounts AS source ON source.id = entries.source
    JOIN accounts AS target ON target.id = entries.target
    WHERE entries.guild_id = :guild AND number > :after AND number <= :until AND memo = :first
        AND NOT EXISTS (SELECT 1 FROM entries AS undo
                        WHERE guild_id = :guild AND key = 'undo:' || entries.number)
        AND NOT EXISTS (SELECT 1 FROM members
                        WHERE id IN (source.member_id, target.member_id) AND user_id IS NULL)"""


def reversals(
    db: Connection, guild_id: int, run: Run, after: int, until: int
) -> list[tuple[Transfer, bool]]:
    """The reverse of each entry that has not been undone, unless its member is erased.

    With each, whether the wallets allow it.
    """
    values = {"guild": guild_id, "first": run.first, "after": after, "until": until}
    return [
        (Transfer(row[0], AccountState(*row[1:3]), AccountState(*row[3:5]), row[5]), row[6])
        for row in db.execute(f"{_REVERSALS} ORDER BY number", values)
    ]


def reversible(db: Connection, guild_id: int, run: Run) -> tuple[int, Chips, int]:
    """Of a whole run's reversals: how many the wallets allow, their sum, and how many not."""
    values = {"guild": guild_id, "first": run.first, "after": run.first - 1, "until": run.last}
    sql = f"SELECT possible, count(*), sum(amount) FROM ({_REVERSALS}) GROUP BY possible"
    sums = {possible: (count, total) for possible, count, total in db.execute(sql, values)}
    return *sums.get(True, (0, 0)), sums.get(False, (0, 0))[0]
