"""Plays what a table's computer players have chosen: several turns, and so one redraw."""

from collections.abc import Sequence

from bot.core.transaction import Transaction
from bot.tables import turns
from bot.tables.table import Table
from engine.events import Action
from engine.players import Level


def levels(table: Table) -> list[Level | None]:
    """For each seat of the deal in progress. None for a person."""
    assert table.deal
    return [table.seat_at(place).computer for place in table.deal.places]


def play(tx: Transaction, table_id: int, number: int, turn: int, actions: Sequence[Action]) -> None:
    table = tx.get(Table, table_id)
    deal = table.in_progress if table and table.open else None
    if not (table and deal and (deal.number, deal.turn) == (number, turn)):
        return
    for action in actions:
        if deal.game.cards_due:
            deal.deal_street(tx.now)
        if not (seat := table.to_act) or seat.leaving:  # it has given its seat to a person
            break
        turns.play(tx, table, deal, action)
    tx.wake(table.id)
