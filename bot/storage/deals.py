"""Writes finished deals, and adds them to their players' totals."""

import json
from collections.abc import Sequence
from typing import Literal, NamedTuple
from zlib import crc32

from bot.storage import totals
from bot.storage.connection import Connection
from engine.chips import Chips
from engine.rankings import Strength
from engine.rules import Rules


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
    """Whoever can see it may read the deal. 0 if it was private, and None in old deals."""
    unchosen: str | None
    """Why some actions were not the player's choice. None if all were."""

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
    shown: tuple[Strength, ...]
    """For each of the game's rankings, or empty. Only the first is stored with the hand."""


class Nets(NamedTuple):
    """For each hand of a game, its deal's id, its member and what it won."""

    deals: Sequence[int] = ()
    members: Sequence[int] = ()
    amounts: Sequence[Chips] = ()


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


def add(db: Connection, deal: DealRow, hands: Sequence[HandRow], rules: Rules) -> None:
    plain = deal._replace(
        kind=str(deal.kind), started_at=float(deal.started_at), ended_at=float(deal.ended_at)
    )
    # The last two columns are newer than the checksum, and count only where they are filled.
    covered = (*plain[:-2], *filter(None, plain[-2:]))
    checksum = crc32(ascii((*covered, *(hand[:4] for hand in hands))).encode())
    deal_id = db.execute(_ADD_DEAL, (*deal, checksum)).lastrowid
    rows = [
        (deal_id, *hand[:-1], next(iter(hand.shown), None), *_count(db, deal.kind, hand, rules))
        for hand in hands
    ]
    db.executemany(_ADD_HAND, rows)


def _count(
    db: Connection, kind: str, hand: HandRow, rules: Rules
) -> tuple[int, Chips] | tuple[None, None]:
    if hand.member_id is None:
        return None, None
    if kind == "practice":
        so_far = totals.of(db, hand.member_id)
        return so_far.cash_deals, so_far.net
    one = totals.Totals(
        deals=1,
        stayed=hand.cards > 2,
        showdowns=hand.showdown,
        showdowns_won=hand.showdown and hand.won,
    ).showing(hand.shown)
    return totals.add(db, hand.member_id, one.winning(hand.net, rules) if kind == "cash" else one)


def show(db: Connection, guild_id: int, number: int, seat: int, hand: Sequence[Strength]) -> None:
    """``hand`` holds a strength for each of the game's rankings."""
    sql = "SELECT id, kind FROM deals WHERE guild_id = ? AND number = ?"
    deal_id, kind = db.execute(sql, (guild_id, number)).fetchone()
    sql = "UPDATE hands SET shown = ? WHERE deal_id = ? AND seat = ? RETURNING member_id"
    ((member_id,),) = db.execute(sql, (hand[0], deal_id, seat))
    if kind != "practice":
        totals.add(db, member_id, totals.Totals().showing(hand))


def nets(db: Connection, game: Literal["table_id", "night_id"], game_id: int) -> Nets:
    """As three arrays, since fetching a long night's hands row by row takes three times as long."""
    sql = f"""SELECT json_group_array(id), json_group_array(member_id), json_group_array(net)
              FROM deals JOIN hands ON deal_id = id WHERE {game} = ?"""
    return Nets(*map(json.loads, db.execute(sql, (game_id,)).fetchone()))
