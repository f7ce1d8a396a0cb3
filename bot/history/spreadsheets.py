"""Writes the ledger, a wallet and results as CSV files, in which members' text stays text."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from bot.history.archives import pack
from bot.storage.statements import LedgerRow, SittingRow, WalletRow
from engine.chips import format_chips

LEDGER = (
    "entry,time_utc,reason,amount,from,from_player,from_player_id,from_balance,"
    "to,to_player,to_player_id,to_balance,ordered_by,note,cause"
)
WALLET = "entry,time_utc,reason,change,balance,with,note"
RESULTS = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
"""Poker Now's columns, for which hosts already have tools."""

# Where a spreadsheet would see a formula, a number or a date. Some split cells at semicolons.
_NOT_TEXT = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[-=+@＝＋－＠])|^(?=[\d\s.,/:%$eE+-]*\d%?$)")


def ledger(folder: Path, rows: Iterable[LedgerRow]) -> list[Path]:
    return _write(folder / "ledger.csv", LEDGER, map(_entry, rows))


def wallet(folder: Path, rows: Iterable[WalletRow]) -> list[Path]:
    return _write(folder / "wallet.csv", WALLET, map(_wallet_row, rows))


def results(folder: Path, rows: Iterable[SittingRow]) -> list[Path]:
    return _write(folder / "results.csv", RESULTS, map(_sitting, rows))


def _write(path: Path, columns: str, rows: Iterable[Sequence[object]]) -> list[Path]:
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
