"""Whether a table's chips are real. If so, its cashier posts each move of them to the ledger."""

from dataclasses import dataclass, replace
from typing import Protocol

from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.history.results import Results, tally
from bot.ledger import bank
from bot.ledger.bank import Purpose
from bot.storage import deals, ledger, nights, sittings
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from bot.tables.live_deal import LiveDeal
from bot.tables.table import Table
from engine.chips import MAX_CHIPS, Chips


class Cashier(Protocol):
    @property
    def real(self) -> bool: ...

    @property
    def refills(self) -> bool:
        """An empty stack gets a new buy-in by itself."""

    def funds(self, tx: Transaction, table: Table, member: Member) -> Chips:
        """The most that a member could bring to this table."""

    def buy_in(self, tx: Transaction, table: Table, member: Member, amount: Chips) -> None: ...

    def cash_out(self, tx: Transaction, table: Table, member: Member, amount: Chips) -> None: ...

    def settle(self, tx: Transaction, table: Table, deal: LiveDeal, nets: list[Chips]) -> None: ...

    def results(self, tx: Transaction, table: Table) -> Results | None: ...


class RealChips:
    real, refills = True, False

    def funds(self, tx: Transaction, table: Table, member: Member) -> Chips:
        held = ledger.balance(tx.db, bank.wallet(table.guild_id, member))
        return held - held % table.rules.smallest_chip

    def buy_in(self, tx: Transaction, table: Table, member: Member, amount: Chips) -> None:
        wallet, night_id = bank.wallet(table.guild_id, member), table.manager.night_id
        bank.move(tx, _key(table), wallet, _stack(table, member), amount, Purpose.BUY_IN)
        sittings.buy(tx.db, table.id, member.id, table.guild_id, night_id, amount, tx.now)

    def cash_out(self, tx: Transaction, table: Table, member: Member, amount: Chips) -> None:
        wallet = bank.wallet(table.guild_id, member)
        bank.move(tx, _key(table), _stack(table, member), wallet, amount, Purpose.CASH_OUT)
        sittings.cash(tx.db, table.id, member.id, amount, tx.now)

    def settle(self, tx: Transaction, table: Table, deal: LiveDeal, nets: list[Chips]) -> None:
        """The losers pay the pot, and the pot pays the winners and the rake."""
        key, pot = f"deal:{deal.number}", Account(table.guild_id, AccountKind.POT)
        for at, net in sorted(enumerate(nets), key=lambda pair: pair[1]):
            stack = _stack(table, deal.players[at])
            source, target = (stack, pot) if net < 0 else (pot, stack)
            bank.move(tx, f"{key}:{at}", source, target, abs(net), Purpose.DEAL)
        rake = Account(table.guild_id, AccountKind.RAKE)
        bank.move(tx, f"{key}:rake", pot, rake, -sum(nets), Purpose.RAKE)

    def results(self, tx: Transaction, table: Table) -> Results | None:
        return replace(
            tally(sittings.at_table(tx.db, table.id), deals.nets(tx.db, "table_id", table.id)),
            biggest_pot=nights.biggest_pot(tx.db, table.id, "table_id"),
            best_hand=nights.best_hand(tx.db, table.id, "table_id"),
        )


@dataclass(frozen=True)
class FreeChips:
    """They exist only in the table's record."""

    refills: bool
    real: bool = False

    def funds(self, tx: Transaction, table: Table, member: Member) -> Chips:
        return MAX_CHIPS

    def buy_in(self, tx: Transaction, table: Table, member: Member, amount: Chips) -> None:
        pass

    def cash_out(self, tx: Transaction, table: Table, member: Member, amount: Chips) -> None:
        pass

    def settle(self, tx: Transaction, table: Table, deal: LiveDeal, nets: list[Chips]) -> None:
        pass

    def results(self, tx: Transaction, table: Table) -> Results | None:
        return None


_CASHIERS: dict[Kind, Cashier] = {
    Kind.CASH: RealChips(),
    Kind.PRACTICE: FreeChips(refills=True),
    Kind.TOURNAMENT: FreeChips(refills=False),
}


def cashier_of(table: Table) -> Cashier:
    return _CASHIERS[table.kind]


def _stack(table: Table, member: Member) -> Account:
    return Account(table.guild_id, AccountKind.STACK, member.id, table.id)


def _key(table: Table) -> str:
    table.transfers += 1
    return f"table:{table.id}:{table.transfers}"
