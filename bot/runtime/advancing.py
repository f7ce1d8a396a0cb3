"""Has each record that a command woke do whatever is due."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from bot.actions.drafts import draft  # noqa: F401  a kind of record that is never open
from bot.actions.upkeep import ban_timer
from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.leagues import challenge_board, scoreboard
from bot.leagues.scoreboard import Scoreboard
from bot.ledger import orders
from bot.nights import lifecycle as nights
from bot.nights import series
from bot.nights.night import Night
from bot.nights.session import Session
from bot.tables import dealing
from bot.tables.table import Table
from bot.tournaments import lifecycle as tournaments
from bot.tournaments.tournament import Tournament

MAX_WAKES = 200
"""Of one record in one transaction. Records that wake each other for ever would stop the bot."""

ADVANCE: dict[type[Record], Callable[[Transaction, Any], None]] = {
    orders.Order: orders.advance,
    ban_timer.BanTimer: ban_timer.advance,
    Table: dealing.advance,
    Tournament: tournaments.advance,
    Session: series.advance,
    Night: nights.advance,
    Scoreboard: scoreboard.advance,
    challenge_board.ChallengeBoard: challenge_board.advance,
}
"""For each kind of record, what does everything that is due and sets its timer."""


def advance_woken(tx: Transaction) -> None:
    wakes: Counter[int] = Counter()
    while tx.woken:
        if record := tx.get(Record, tx.woken.pop(0)):
            wakes[record.id] += 1
            if wakes[record.id] > MAX_WAKES:
                raise RuntimeError(f"{record.where} keeps being woken")
            _advance(tx, record)


def _advance(tx: Transaction, record: Record) -> None:
    if record.open:
        ADVANCE[type(record)](tx, record)
    elif record.due_at is not None and record.due_at <= tx.now:
        if record.due_at < tx.awake_since:
            record.close(tx.now)
        else:
            record.gone = True
