"""Writes a finished deal into history."""

from bot.core.transaction import Transaction
from bot.history.format import ACTIONS, RESULT, RULES, UNCHOSEN
from bot.storage import deals
from bot.storage.deals import DealRow, HandRow
from bot.tables.live_deal import LiveDeal
from bot.tables.table import Table
from engine.pots import Result


def keep(tx: Transaction, table: Table, deal: LiveDeal, result: Result) -> None:
    row = DealRow(
        table.guild_id,
        deal.number,
        table.kind,
        table.id,
        table.manager.night_id,
        RULES.dump_json(deal.rules).decode(),
        bytes(deal.deck),
        bytes.fromhex(deal.secret),
        deal.seal,
        ACTIONS.dump_json(deal.actions).decode(),
        RESULT.dump_json(result).decode(),
        sum(pot.amount for pot in result.pots),
        deal.started_at,
        tx.now,
        table.home_id or table.channel_id,
        UNCHOSEN.dump_json({**deal.unchosen}).decode() if deal.unchosen else None,
    )
    winners = {seat for pot in result.pots if len(pot.eligible) > 1 for seat, _ in pot.winners}
    hands = [
        HandRow(
            seat,
            member.id if member.id > 0 else None,  # a computer player's is below 0
            None if member.id > 0 else member.name,
            deal.stacks[seat],
            result.stacks[seat] - deal.stacks[seat],
            len(player.cards),
            seat in result.showdown,
            seat in winners if result.showdown else not player.folded,
            deal.rules.game.strengths(player.cards) if seat in result.shown else (),
        )
        for seat, (member, player) in enumerate(zip(deal.players, deal.game.players, strict=True))
    ]
    deals.add(tx.db, row, hands, deal.rules)
