"""From what everyone paid to what everyone wins."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.chips import Chips
from engine.ranking import Strength
from engine.rules import Rules

UNKNOWN: Strength = -1
"""The strength of a hand whose hole card is hidden: it loses to any known one."""


class Share(NamedTuple):
    seat: int
    amount: Chips


class Pot(NamedTuple):
    amount: Chips
    """Before the rake."""
    eligible: tuple[int, ...]
    rake: Chips = 0
    winners: tuple[Share, ...] = ()


class Result(NamedTuple):
    stacks: tuple[Chips, ...]
    pots: tuple[Pot, ...]
    """The main pot first."""
    returned: Share | None
    showdown: tuple[int, ...]
    """Everyone at the showdown, in the order of showing. Empty when the pot was unopposed."""
    shown: tuple[int, ...]
    """Those of them whose hands the rules expose."""

    @property
    def rake(self) -> Chips:
        return sum(pot.rake for pot in self.pots)


def uncalled(paid: Sequence[Chips]) -> Share | None:
    second, largest = sorted(paid)[-2:]
    return Share(paid.index(largest), largest - second) if largest > second else None


def cut(paid: Sequence[Chips], claims: Mapping[int, Chips]) -> list[Pot]:
    """Cut pots at each distinct claim: the total up to which an unfolded seat can win."""
    pots, below = [], 0
    for level in sorted(set(claims.values())):
        upto = sum([total if total < level else level for total in paid])
        eligible = tuple([seat for seat, claim in claims.items() if claim >= level])
        pots.append(Pot(upto - below, eligible))
        below = upto
    return pots


def award(rules: Rules, pots: Sequence[Pot], hands: Mapping[int, Strength]) -> tuple[Pot, ...]:
    """Rake each pot, from the main pot outward, and share it among its best hands."""
    awarded, running, taken = [], 0, 0
    for amount, eligible, _, _ in pots:
        running += amount
        rake = min(rules.rake_on(running) - taken, amount) if rules.rake else 0
        taken += rake
        shares = _share(amount - rake, _best(eligible, hands), rules.smallest_chip)
        awarded.append(Pot(amount, eligible, rake, shares))
    return tuple(awarded)


def _share(prize: Chips, winners: Sequence[int], chip: Chips) -> tuple[Share, ...]:
    if len(winners) == 1:
        return (Share(winners[0], prize),)
    each = prize // (len(winners) * chip) * chip
    others = [Share(seat, each) for seat in winners[1:]]
    return (Share(winners[0], prize - each * len(others)), *others)


def _best(eligible: Sequence[int], hands: Mapping[int, Strength]) -> Sequence[int]:
    if len(eligible) == 1:
        return eligible
    best = max([hands[seat] for seat in eligible])
    return [seat for seat in eligible if hands[seat] == best]
