"""Writing a finished deal into history, and adding up a game's results."""

from collections.abc import Iterable
from itertools import groupby

from pydantic import TypeAdapter

from bot.club.tables.live_deal import LiveDeal
from bot.club.tables.table import Results, Table
from bot.club.transaction import Transaction
from bot.storage import deals
from bot.storage.deals import DealRow, HandRow
from bot.storage.sittings import Sitting
from engine.chips import Chips
from engine.events import Action
from engine.pots import Result
from engine.ranking import strength
from engine.rules import Rules

RULES = TypeAdapter(Rules)
ACTIONS = TypeAdapter(list[Action])
RESULT = TypeAdapter(Result)


def keep(tx: Transaction, table: Table, deal: LiveDeal, result: Result) -> None:
    row = DealRow(
        table.guild_id,
        deal.number,
        table.kind,
        table.id,
        table.night_id,
        RULES.dump_json(deal.rules).decode(),
        bytes(deal.deck),
        bytes.fromhex(deal.secret),
        deal.seal,
        ACTIONS.dump_json(deal.actions).decode(),
        RESULT.dump_json(result).decode(),
        sum(pot.amount for pot in result.pots),
        deal.started_at,
        tx.now,
    )
    winners = {seat for pot in result.pots if len(pot.eligible) > 1 for seat, _ in pot.winners}
    hands = [
        HandRow(
            seat,
            member.id if member.user_id else None,
            None if member.user_id else member.name,
            deal.stacks[seat],
            result.stacks[seat] - deal.stacks[seat],
            len(player.cards),
            seat in result.showdown,
            seat in winners if result.showdown else not player.folded,
            strength(player.cards) if seat in result.shown else None,
        )
        for seat, (member, player) in enumerate(zip(deal.players, deal.game.players, strict=True))
    ]
    deals.add(tx.db, row, hands)


def tally(sittings: list[Sitting], nets: Iterable[tuple[int, int, Chips]]) -> Results:
    """``nets`` holds deal, member and net, in the order played."""
    curves: dict[int, list[Chips]] = {sitting.member.id: [] for sitting in sittings}
    for _, hands in groupby(nets, key=lambda row: row[0]):
        won = {member_id: net for _, member_id, net in hands}
        for member_id, curve in curves.items():
            curve.append((curve[-1] if curve else 0) + won.get(member_id, 0))
    return Results(sittings, list(curves.values()))
