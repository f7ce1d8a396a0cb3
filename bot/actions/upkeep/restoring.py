"""Makes a restored database safe to play on."""

import logging

from bot.core.transaction import Transaction
from bot.storage import restores
from bot.tables import dealing
from bot.tables.table import Table

log = logging.getLogger(__name__)


def resume(tx: Transaction) -> None:
    """Runs at every start, before any click. It does nothing unless the database is a copy."""
    if not restores.is_marked(tx.db):
        return
    restores.skip_lost_numbers(tx.db, tx.now)
    tables = [tx.get(Table, table_id) for table_id in restores.open_tables(tx.db)]
    dealt = [table for table in tables if table and table.in_progress]
    for table in dealt:
        dealing.void_deal(tx, table)  # its cards may have been shown since
        restores.retract_deal_message(tx.db, table.id)
    restores.forget_game_messages(tx.db)
    restores.unmark(tx.db)
    log.warning("the database is a restored copy, so deals in progress are void: %s", len(dealt))
