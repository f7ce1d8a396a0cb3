"""Sets aside the records that cannot be read, and returns their chips from the ledger."""

from dataclasses import replace

from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.ledger.bank import Purpose
from bot.nights.night import Night
from bot.storage import ledger, records, set_aside, sittings
from bot.storage.connection import Connection
from bot.storage.ledger import Account, AccountKind
from bot.storage.set_aside import Stored
from bot.tables import dealing
from bot.tables.manager import Ending
from bot.tables.table import Table
from bot.tournaments import prizes
from bot.tournaments.phase import Phase
from bot.tournaments.tournament import Tournament


def find(db: Connection, guild_id: int | None) -> list[Stored]:
    return [it for it in set_aside.stored(db, guild_id) if not _readable(it)]


def remove(tx: Transaction, guild_id: int) -> list[Stored]:
    """Returns those that were set aside. The server's other records go on without them."""
    found = find(tx.db, guild_id)
    for it in found:
        _return_chips(tx, it)
        set_aside.move(tx.db, it.id, tx.now)
    removed = {it.id for it in found}
    for tournament in tx.in_server(Tournament, guild_id):
        if tournament.night_id in removed:
            tournament.night_id = tournament.starts_at = None
        if tournament.open and removed & tournament.tables.keys():
            _call_off(tx, tournament)
    for table in tx.in_server(Table, guild_id):
        if table.open:
            _detach(tx, table, removed)
    for night in tx.in_server(Night, guild_id):
        night.seating.tables = [it for it in night.seating.tables if it not in removed]
    for record_id in records.ids_in_server(tx.db, guild_id):
        tx.wake(record_id)
    return found


def _readable(stored: Stored) -> bool:
    try:
        record = Record.load(stored.kind, stored.state.decode())
        if isinstance(record, Table) and record.deal:
            _ = record.deal.game, record.to_act  # the actions must replay, and the seats be there
    except Exception:
        return False
    return (record.id, record.guild_id) == (stored.id, stored.guild_id)


def _return_chips(tx: Transaction, game: Stored) -> None:
    """Refund a tournament's fees, or a table's stacks as they were after its last finished deal."""
    if game.kind == Tournament.KIND:
        prizes.return_fees(tx, game.guild_id, game.id)
        return
    for member_id, _ in set_aside.still_sitting(tx.db, game.id):
        wallet = Account(game.guild_id, AccountKind.WALLET, member_id)
        stack = Account(game.guild_id, AccountKind.STACK, member_id, game.id)
        chips = ledger.balance(tx.db, stack)
        bank.move(tx, f"set aside:{game.id}:{member_id}", stack, wallet, chips, Purpose.CASH_OUT)
        sittings.cash(tx.db, game.id, member_id, chips, tx.now)


def _call_off(tx: Transaction, tournament: Tournament) -> None:
    """A lost table's stacks were in no ledger, so prizes cannot go by stack."""
    prizes.return_fees(tx, tournament.guild_id, tournament.id)
    tournament.entrants, tournament.tables = [], {}
    tournament.end(Ending.UNREACHABLE)
    tournament.enter(Phase.OVER)
    tournament.close(tx.now)


def _detach(tx: Transaction, table: Table, removed: set[int]) -> None:
    """Without its tournament a table closes. Without its night it plays on, under its host."""
    if table.manager.night_id in removed:
        table.manager = replace(table.manager, night_id=None)
        table.orders.reserved = 0
    if tournament_id := table.manager.tournament_id:
        tournament = tx.get(Tournament, tournament_id)
        if not (tournament and tournament.open):
            dealing.void_deal(tx, table)
            dealing.close(tx, table, Ending.BROKEN_UP)
