"""Notes that a record's thread has opened, or that its channel is gone or refuses posts."""

from bot.core.game import HostedGame
from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.tables import dealing
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament


def place(tx: Transaction, game_id: int, thread_id: int) -> None:
    """A table or a tournament gets the thread that it was waiting for."""
    if (game := tx.get(HostedGame, game_id)) and not game.channel_id:
        game.channel_id, game.hidden_since = thread_id, None
        if isinstance(game, Table) and game.open:
            dealing.deal_now(tx, game)
        _wake(tx, game)


def lose_channel(tx: Transaction, record_id: int) -> None:
    """A record's channel is gone. A deal still finishes, by timeouts if need be."""
    if (record := tx.get(Record, record_id)) and record.open:
        record.unreachable = True
        _wake(tx, record)


def note_hidden(tx: Transaction, record_id: int, hidden: bool) -> None:
    """Discord has begun to refuse a record's posts, or has taken one again."""
    if (record := tx.get(Record, record_id)) and record.open:
        record.hidden_since = (record.hidden_since or tx.now) if hidden else None
        _wake(tx, record)


def _wake(tx: Transaction, record: Record) -> None:
    tx.wake(record.id)
    if isinstance(record, Table):
        tx.wake(record.manager.parent_id)
    elif isinstance(record, Tournament):
        tx.wake(record.night_id)
