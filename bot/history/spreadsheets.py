"""Writes the ledger, a wallet, results and standings as CSV, with members' text as text."""

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.history.archives import pack
from bot.storage.leagues import Week
from bot.storage.members import Member
from bot.storage.statements import LedgerRow, SittingRow, WalletRow
from engine.chips import format_chips

LEDGER = (
    "entry,time_utc,reason,amount,from,from_player,from_player_id,from_balance,"
    "to,to_player,to_player_id,to_balance,ordered_by,note,cause"
)
WALLET = "entry,time_utc,reason,change,balance,with,note"
STANDINGS = "place,player,player_id,score,adjusted,wins,nights"
RESULTS = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
"""Poker Now's columns, for which hosts already have tools."""

# Where a spreadsheet would see a formula, a number or a date. Some split cells at semicolons.
_NOT_TEXT = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[-=+@＝＋－＠])|^(?=[\d\s.,/:%$eE+-]*\d%?$)")


class StandingRow(NamedTuple):
    place: int
    member: Member
    score: int
    adjusted: int
    wins: int
    nights: int
    places: dict[int, int]
    scores: dict[int, int]
    """Both by the turn of each night played."""


class _Echo:
    write = str  # writerow returns what write does


_line: Callable[[Sequence[object]], str] = csv.writer(_Echo).writerow


def ledger(
    folder: Path,
    rows: Iterable[LedgerRow],
    accounts: Iterable[tuple[int, str, int]],
    names: dict[int, str],
) -> list[Path]:
    """``accounts`` has each one's id, kind and member, and ``names`` each member's name."""
    owners = {
        account: (kind, _text(names.get(member_id)), member_id or None)
        for account, kind, member_id in accounts
    }

    def entry(row: LedgerRow) -> Sequence[object]:
        return (
            *(row.number, _time(row.at), row.reason, format_chips(row.amount)),
            *(*owners[row.source], format_chips(row.source_after)),
            *(*owners[row.target], format_chips(row.target_after)),
            *(_text(names.get(row.actor_id or 0)), _text(row.note), row.key),
        )

    return _write(folder / "ledger.csv", LEDGER, map(entry, rows))


def wallet(folder: Path, rows: Iterable[WalletRow]) -> list[Path]:
    return _write(folder / "wallet.csv", WALLET, map(_wallet_row, rows))


def results(folder: Path, rows: Iterable[SittingRow]) -> list[Path]:
    return _write(folder / "results.csv", RESULTS, map(_sitting, rows))


def standings(folder: Path, weeks: Sequence[Week], rows: Iterable[StandingRow]) -> list[Path]:
    """A place and a score for each of the weeks, in the order given."""
    nights = [f"week_{it.number}_{it.day}_{what}" for it in weeks for what in ("place", "score")]
    cells = (_standing(row, weeks) for row in rows)
    return _write(folder / "standings.csv", ",".join([STANDINGS, *nights]), cells)


def _standing(row: StandingRow, weeks: Sequence[Week]) -> Sequence[object]:
    cells: list[object] = [row.place, _text(row.member.name), row.member.id]
    cells += [format_chips(row.score), format_chips(row.adjusted), row.wins, row.nights]
    for week in weeks:
        place = row.places.get(week.turn)
        cells += [place, format_chips(row.scores[week.turn]) if place else None]
    return cells


def _write(path: Path, columns: str, rows: Iterable[Sequence[object]]) -> list[Path]:
    """Write one file, or its parts. Without the byte order mark, Excel would garble names."""
    return pack(path, map(_line, rows), f"\N{BYTE ORDER MARK}{columns}\r\n")


def _wallet_row(row: WalletRow) -> Sequence[object]:
    amounts = map(format_chips, (row.change, row.after))
    return (row.number, _time(row.at), row.reason, *amounts, _text(row.other), _text(row.note))


def _sitting(row: SittingRow) -> Sequence[object]:
    times = (it and f"{_time(it).replace(' ', 'T')}.000Z" for it in (row.started_at, row.ended_at))
    amounts = (row.bought, row.cashed, row.stack, row.cashed + row.stack - row.bought)
    return (_text(row.name), row.member_id, *times, *map(format_chips, amounts))


def _time(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).replace(tzinfo=None).isoformat(" ", "seconds")


def _text(typed: str | None) -> str:
    return _NOT_TEXT.sub("'", typed) if typed else ""
