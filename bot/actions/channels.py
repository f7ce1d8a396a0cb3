"""Notes what Discord has said about the place where a record is shown."""

from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.tables.table import Table


def place(tx: Transaction, table_id: int, thread_id: int) -> None:
    """A table gets the thread that it was waiting for."""
    if (table := tx.get(Table, table_id)) and not table.channel_id:
        table.channel_id, table.idle_since = thread_id, None
        table.start_clock(tx.now, 0)
        tx.wake(table.id)
        tx.wake(table.parent_id)


def lose_channel(tx: Transaction, record_id: int) -> None:
    """Something cannot be shown any more. A deal still finishes, by timeouts if need be."""
    if (record := tx.get(Record, record_id)) and record.open:
        record.unreachable = True
        tx.wake(record.id)
        if isinstance(record, Table):
            tx.wake(record.parent_id)


def note_hidden(tx: Transaction, record_id: int, hidden: bool) -> None:
    """Discord has begun to refuse a record's posts, or has taken one again."""
    if (record := tx.get(Record, record_id)) and record.open:
        record.hidden_since = (record.hidden_since or tx.now) if hidden else None
        tx.wake(record.id)
