"""What an audit of one server found. No fault names a card."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.chips import Chips, format_chips

MAX_FAULTS = 100


def chips(amount: Chips) -> str:
    return format_chips(amount, grouped=True)


class Equation(NamedTuple):
    issued: Chips
    wallets: Chips
    tables: Chips
    rake: Chips

    @property
    def holds(self) -> bool:
        return self.issued == self.wallets + self.tables + self.rake


@dataclass
class Report:
    guild_id: int
    entries: int
    deals: int
    held: Counter[str] = field(default_factory=Counter)
    """The stored balances, by kind of account."""
    faults: list[str] = field(default_factory=list)
    """The first few, as lines for the operator."""
    count: int = 0

    def fault(self, text: str) -> None:
        self.count += 1
        if len(self.faults) < MAX_FAULTS:
            self.faults.append(text)

    @property
    def equation(self) -> Equation:
        held = self.held
        tables = held["stack"] + held["prizes"] + held["pot"]
        return Equation(-held["bank"], held["wallet"], tables, held["rake"])
