"""What an audit of one server found. No fault names a card."""

from collections import Counter
from dataclasses import dataclass, field

from engine.chips import Chips, format_chips

MAX_KEPT = 100


def chips(amount: Chips) -> str:
    return format_chips(amount, grouped=True)


@dataclass
class Report:
    guild_id: int
    entries: int
    deals: int
    held: Counter[str] = field(default_factory=Counter)
    """The stored balances, by kind of account."""
    faults: list[str] = field(default_factory=list)
    count: int = 0

    def fault(self, text: str) -> None:
        self.count += 1
        if len(self.faults) < MAX_KEPT:
            self.faults.append(text)

    def listed(self, most: int = MAX_KEPT) -> list[str]:
        more = [f"and {self.count - most:,} more"] * (self.count > most)
        return [*self.faults[:most], *more]

    @property
    def extent(self) -> str:
        return f"entries {self.entries:,}, deals {self.deals:,}"

    @property
    def equation(self) -> str:
        held = self.held
        issued, tables = -held["bank"], held["stack"] + held["prizes"] + held["pot"]
        sign = "=" if issued == held["wallet"] + tables + held["rake"] else "!="
        return (
            f"issued {chips(issued)} {sign} wallets {chips(held['wallet'])} "
            f"+ tables {chips(tables)} + rake {chips(held['rake'])}"
        )
