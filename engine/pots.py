"""Cuts what was paid into pots, rakes them and shares them among the best hands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.chips import Chips
from engine.games import UNKNOWN
from engine.rankings import Ranking, Strength
from engine.rules import Rules

Hands = Mapping[int, Sequence[Strength]]
"""For each seat, what ``Game.strengths`` makes of its cards."""


class Share(NamedTuple):
    seat: int
    amount: Chips


class Pot(NamedTuple):
    amount: Chips
    """Before the rake."""
    eligible: tuple[int, ...]
    rake: Chips = 0
    winners: tuple[Share, ...] = ()
    """Each winner once, with both halves added up."""


class Half(NamedTuple):
    """The part of a contested pot that one ranking decides: all of it, if the game has only one."""

    ranking: Ranking
    amount: Chips
    """After the rake."""
    winners: tuple[Share, ...]
    hand: Strength
    beaten: Strength | None
    """The best of the known hands that lost."""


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


def unopposed(rules: Rules, amount: Chips, seat: int) -> Pot:
    """The pot of a deal in which all the others folded."""
    rake = min(rules.rake_on(amount), amount) if rules.rake else 0
    return Pot(amount, (seat,), rake, (Share(seat, amount - rake),))


def award(rules: Rules, pots: Sequence[Pot], hands: Hands) -> tuple[Pot, ...]:
    """Rake each pot, from the main pot outward, and share it among its best hands."""
    awarded, running, taken = [], 0, 0
    for amount, eligible, _, _ in pots:
        running += amount
        rake = min(rules.rake_on(running) - taken, amount) if rules.rake else 0
        taken += rake
        if len(eligible) == 1:
            winners: tuple[Share, ...] = (Share(eligible[0], amount - rake),)
        else:
            winners = _added_up(halve(rules, amount - rake, eligible, hands))
        awarded.append(Pot(amount, eligible, rake, winners))
    return tuple(awarded)


def halve(rules: Rules, prize: Chips, eligible: Sequence[int], hands: Hands) -> list[Half]:
    """Divide a raked pot among the game's rankings, and each part among its best hands."""
    rankings, chip, halves = rules.game.rankings, rules.smallest_chip, []
    for at, amount in enumerate(_divide(prize, len(rankings), chip)):
        seats, best, beaten = [], UNKNOWN, UNKNOWN
        for seat in eligible:
            hand = hands[seat][at]
            if hand > best:
                seats, best, beaten = [seat], hand, best
            elif hand == best:
                seats.append(seat)
            elif hand > beaten:
                beaten = hand
        winners = tuple(map(Share, seats, _divide(amount, len(seats), chip)))
        runner_up = None if beaten == UNKNOWN else beaten
        halves.append(Half(rankings[at], amount, winners, best, runner_up))
    return halves


def _divide(amount: Chips, ways: int, chip: Chips) -> list[Chips]:
    """Equal parts in whole chips, with the whole remainder in the first."""
    if ways == 1:
        return [amount]
    each = amount // (ways * chip) * chip
    return [amount - each * (ways - 1)] + [each] * (ways - 1)


def _added_up(halves: Sequence[Half]) -> tuple[Share, ...]:
    if len(halves) == 1:
        return halves[0].winners
    won: dict[int, Chips] = {}
    for half in halves:
        for seat, amount in half.winners:
            won[seat] = won.get(seat, 0) + amount
    return tuple([Share(seat, won[seat]) for seat in sorted(won)])
