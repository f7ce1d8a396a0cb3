"""Writes finished deals, and adds them to their players' totals."""

import json
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from bot.storage import totals
from bot.storage.connection import Connection
from engine.chips import Chips
from engine.rankings import Strength


class DealRow(NamedTuple):
    guild_id: int
    number: int
    kind: str
    table_id: int
    night_id: int | None
    rules: str
    deck: bytes
    secret: bytes
    seal: str
    actions: str
    result: str
    pot: Chips
    started_at: float
    ended_at: float
    channel_id: int | None
    """Whoever can see it may read the deal. None in deals from before it was stored."""

    def __repr__(self) -> str:
        return f"<deal {self.number} of server {self.guild_id}>"  # never the deck


class HandRow(NamedTuple):
    seat: int
    member_id: int | None
    computer: str | None
    stack: Chips
    net: Chips
    cards: int
    showdown: bool
    won: bool
    shown: Strength | None


def _insert(table: str, columns: Sequence[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


_ADD_DEAL = _insert("deals", (*DealRow._fields, "checksum"))
_ADD_HAND = _insert("hands", ("deal_id", *HandRow._fields, "nth", "running"))


def next_number(db: Connection, guild_id: int) -> int:
    ((number,),) = db.execute(
        """INSERT INTO servers (guild_id, deals) VALUES (?, 1)
           ON CONFLICT DO UPDATE SET deals = deals + 1 RETURNING deals""",
        (guild_id,),
    )
    return int(number)


def add(db: Connection, deal: DealRow, hands: Sequence[HandRow]) -> None:
    plain = deal._replace(
        kind=str(deal.kind), started_at=float(deal.started_at), ended_at=float(deal.ended_at)
    )
    covered = plain if deal.channel_id else plain[:-1]
    checksum = crc32(ascii((*covered, *(hand[:4] for hand in hands))).encode())
    deal_id = db.execute(_ADD_DEAL, (*deal, checksum)).lastrowid
    big_bet = json.loads(deal.rules)["big_bet"]
    rows = [(deal_id, *hand, *_count(db, deal.kind, hand, big_bet)) for hand in hands]
    db.executemany(_ADD_HAND, rows)


def _count(
    db: Connection, kind: str, hand: HandRow, big_bet: Chips
) -> tuple[int, Chips] | tuple[None, None]:
    if hand.member_id is None:
        return None, None
    if kind == "practice":
        so_far = totals.of(db, hand.member_id)
        return so_far.cash_deals, so_far.net
    net = hand.net if kind == "cash" else 0
    one = totals.Totals(
        deals=1,
        stayed=hand.cards > 2,
        showdowns=hand.showdown,
        showdowns_won=hand.showdown and hand.won,
        best=hand.shown or 0,
        cash_deals=kind == "cash",
        net=net,
        big_bets=net / big_bet,
    )
    return totals.add(db, hand.member_id, one)


def show(db: Connection, guild_id: int, number: int, seat: int, hand: Strength) -> None:
    sql = "SELECT id, kind FROM deals WHERE guild_id = ? AND number = ?"
    deal_id, kind = db.execute(sql, (guild_id, number)).fetchone()
    sql = "UPDATE hands SET shown = ? WHERE deal_id = ? AND seat = ? RETURNING member_id"
    ((member_id,),) = db.execute(sql, (hand, deal_id, seat))
    if kind != "practice":
        totals.add(db, member_id, totals.Totals(best=hand))


def nets_at_table(db: Connection, table_id: int) -> list[tuple[int, int, Chips]]:
    """Deal, member and net, in the order played."""
    sql = """SELECT id, member_id, net FROM deals JOIN hands ON deal_id = id
             WHERE table_id = ? ORDER BY id"""
    return db.execute(sql, (table_id,)).fetchall()
