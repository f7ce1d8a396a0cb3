"""The files that members and admins download. Each is an errand's job."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from bot.club.books.desk import Desk
from bot.club.books.history import find, hand_file
from bot.club.books.parcels import pack
from bot.club.tables.table import Kind
from bot.club.visitor import Visitor
from bot.storage import history, members, statements, totals
from bot.storage.statements import LedgerRow, SittingRow, WalletRow
from engine.chips import CHIP, format_chips
from engine.refusal import Refusal

LEDGER = (
    "entry,time_utc,reason,amount,from,from_player,from_player_id,from_balance,"
    "to,to_player,to_player_id,to_balance,ordered_by,note,cause"
)
WALLET = "entry,time_utc,reason,change,balance,with,note"
RESULTS = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
"""Poker Now's columns, for which hosts already have tools."""

# Where a spreadsheet would see a formula, a number or a date. Some split cells at semicolons.
_NOT_TEXT = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[-=+@＝＋－＠])|^(?=[\d\s.,/:%$eE+-]*\d%?$)")


def books(visitor: Visitor, desk: Desk) -> list[Path]:
    guild_id = visitor.guild_id
    entries = statements.of_server(desk.db, guild_id)
    counted = desk.counting(entries, statements.length(desk.db, guild_id))
    return [
        *_sheet(desk.folder / "ledger.csv", LEDGER, map(_entry, counted)),
        *_results(desk, statements.sittings(desk.db, guild_id)),
    ]


def results_of_game(visitor: Visitor, number: int, desk: Desk) -> list[Path]:
    """The night that a deal belongs to, or else its table."""
    deal, guild_id = find(desk.db, visitor, number).deal, visitor.guild_id
    if deal.night_id:
        return _results(desk, statements.sittings(desk.db, guild_id, night_id=deal.night_id))
    if deal.kind != Kind.CASH:
        raise Refusal(f"Deal {number} was played for {deal.kind} chips. Choose a cash deal.")
    return _results(desk, statements.sittings(desk.db, guild_id, holder_id=deal.table_id))


def deals_of_game(visitor: Visitor, number: int, desk: Desk) -> list[Path]:
    deal = find(desk.db, visitor, number).deal
    name = f"{'night' if deal.night_id else 'table'}-of-deal-{number}.phhs"
    return _deals(desk, visitor, name, history.alongside(desk.db, deal))


def own_data(visitor: Visitor, desk: Desk) -> list[Path]:
    db, guild_id = desk.db, visitor.guild_id
    member = members.by_user(db, guild_id, visitor.user_id)
    so_far = totals.of(db, member.id)
    profile = {
        "server_id": str(guild_id),
        "user_id": str(member.user_id),
        "player_id": member.id,
        "name": member.name,
        "username": member.username,
        "cash_deals": so_far.cash_deals,
        "tournaments": so_far.tournaments,
        "winnings": (so_far.net + so_far.prizes) / CHIP,
        "disconnect_protections": members.protections_since(db, member.id, 0),
    }
    rows, deals = statements.of_wallet(db, guild_id, member), history.of_member(db, member.id)
    return [
        *pack(desk.folder / "profile.json", [json.dumps(profile, indent=2, ensure_ascii=False)]),
        *_sheet(desk.folder / "wallet.csv", WALLET, map(_wallet_row, rows)),
        *_results(desk, statements.sittings(db, guild_id, member_id=member.id)),
        *(_deals(desk, visitor, "deals.phhs", deals[::-1]) if deals else []),
    ]


def _deals(desk: Desk, visitor: Visitor, name: str, ids: Sequence[int]) -> list[Path]:
    kept = (history.kept(desk.db, deal_id) for deal_id in desk.counting(ids, len(ids)))
    return pack(desk.folder / name, (hand_file(it, visitor, one_of_many=True) for it in kept))


def _results(desk: Desk, sittings: Iterable[SittingRow]) -> list[Path]:
    return _sheet(desk.folder / "results.csv", RESULTS, map(_sitting, sittings))


def _sheet(path: Path, columns: str, rows: Iterable[Sequence[object]]) -> list[Path]:
    """Without the byte order mark, Excel would garble names."""
    return pack(path, _lines(rows), f"\N{BYTE ORDER MARK}{columns}\r\n")


def _lines(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    class Echo:
        write = str  # writerow returns what write does

    return map(csv.writer(Echo).writerow, rows)


def _entry(row: LedgerRow) -> Sequence[object]:
    return (
        *(row.number, _time(row.at), row.reason, format_chips(row.amount)),
        *(row.source, _text(row.source_name), row.source_member, format_chips(row.source_after)),
        *(row.target, _text(row.target_name), row.target_member, format_chips(row.target_after)),
        *(_text(row.actor), _text(row.note), row.key),
    )


def _wallet_row(row: WalletRow) -> Sequence[object]:
    amounts = map(format_chips, (row.change, row.after))
    return (row.number, _time(row.at), row.reason, *amounts, _text(row.other), _text(row.note))


def _sitting(row: SittingRow) -> Sequence[object]:
    times = (it and f"{_time(it).replace(' ', 'T')}.000Z" for it in (row.started_at, row.ended_at))
    amounts = (row.bought, row.cashed, row.stack, row.cashed + row.stack - row.bought)
    return (_text(row.name), row.member_id, *times, *map(format_chips, amounts))


def _time(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(" ")[:19]


def _text(typed: str | None) -> str:
    return _NOT_TEXT.sub("'", typed) if typed else ""
