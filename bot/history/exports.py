"""The files that members and admins download. Each is an errand's job."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from bot.core.actor import Actor
from bot.core.job import JobContext
from bot.history.archives import pack
from bot.history.format import Kind
from bot.history.stories import find, hand_file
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


def books(actor: Actor, job_context: JobContext) -> list[Path]:
    guild_id = actor.guild_id
    entries = statements.of_server(job_context.db, guild_id)
    counted = job_context.counting(entries, statements.length(job_context.db, guild_id))
    return [
        *_sheet(job_context.folder / "ledger.csv", LEDGER, map(_entry, counted)),
        *_results(job_context, statements.sittings(job_context.db, guild_id)),
    ]


def results_of_game(actor: Actor, number: int, job_context: JobContext) -> list[Path]:
    """The night that a deal belongs to, or else its table."""
    deal, guild_id = find(job_context.db, actor, number).deal, actor.guild_id
    if deal.night_id:
        return _results(
            job_context, statements.sittings(job_context.db, guild_id, night_id=deal.night_id)
        )
    if deal.kind != Kind.CASH:
        raise Refusal(f"Deal {number} was played for {deal.kind} chips. Choose a cash deal.")
    return _results(
        job_context, statements.sittings(job_context.db, guild_id, holder_id=deal.table_id)
    )


def deals_of_game(actor: Actor, number: int, job_context: JobContext) -> list[Path]:
    deal = find(job_context.db, actor, number).deal
    name = f"{'night' if deal.night_id else 'table'}-of-deal-{number}.phhs"
    return _deals(job_context, actor, name, history.alongside(job_context.db, deal))


def own_data(actor: Actor, job_context: JobContext) -> list[Path]:
    db, guild_id = job_context.db, actor.guild_id
    member = members.by_user(db, guild_id, actor.user_id)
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
        *pack(
            job_context.folder / "profile.json", [json.dumps(profile, indent=2, ensure_ascii=False)]
        ),
        *_sheet(job_context.folder / "wallet.csv", WALLET, map(_wallet_row, rows)),
        *_results(job_context, statements.sittings(db, guild_id, member_id=member.id)),
        *(_deals(job_context, actor, "deals.phhs", deals[::-1]) if deals else []),
    ]


def _deals(job_context: JobContext, actor: Actor, name: str, ids: Sequence[int]) -> list[Path]:
    kept = (
        history.kept(job_context.db, deal_id) for deal_id in job_context.counting(ids, len(ids))
    )
    return pack(job_context.folder / name, (hand_file(it, actor, one_of_many=True) for it in kept))


def _results(job_context: JobContext, sittings: Iterable[SittingRow]) -> list[Path]:
    return _sheet(job_context.folder / "results.csv", RESULTS, map(_sitting, sittings))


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
