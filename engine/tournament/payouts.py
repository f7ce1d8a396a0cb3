"""Places and prizes. Whatever is shared out adds up exactly."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import exp
from typing import NamedTuple

from engine.chips import CHIP, Chips

# Percentages of the pool, first place first, from this many entrants up.
_PERCENTAGES = {
    0: (100,),
    5: (65, 35),
    8: (50, 30, 20),
    16: (44, 27, 17, 12),
    22: (40, 24, 16, 11, 9),
    28: (36, 23, 15, 11, 8, 7),
    34: (34, 22, 14, 10, 8, 7, 5),
    40: (32, 21, 14, 10, 8, 6, 5, 4),
    50: (30, 20, 14, 10, 8, 6, 5, 4, 3),
}
_STEP = 0.2
"""Of the logarithm of time, in the integrals below."""


def paid_places(entrants: int, percentages: Sequence[int] = ()) -> int:
    return len(percentages_for(entrants, percentages))


def prizes(
    pool: Chips, entrants: int, chip: Chips, percentages: Sequence[int] = ()
) -> tuple[Chips, ...]:
    """One prize for each paid place, first place first, in multiples of ``chip``.

    Where ``percentages`` name more places than there are entrants, the first share the rest.
    """
    return tuple(_split(pool, percentages_for(entrants, percentages), chip))


def on_the_bubble(left: int, entrants: int, percentages: Sequence[int] = ()) -> bool:
    """The next player out is the last to win nothing."""
    return left == paid_places(entrants, percentages) + 1


def rank_busts(starting_stacks: Mapping[int, Chips], left: int) -> dict[int, range]:
    """The places of players who bust in one deal, with ``left`` players still in after it.

    A bigger stack at the start of the deal finishes higher. Equal stacks share a range of places.
    """
    stacks = sorted(starting_stacks.values(), reverse=True)
    places = {}
    for player, stack in starting_stacks.items():
        best = left + 1 + stacks.index(stack)
        places[player] = range(best, best + stacks.count(stack))
    return places


def share_prizes(
    places: Mapping[int, range], prizes: Sequence[Chips], chip: Chips = CHIP
) -> dict[int, Chips]:
    """What ``rank_busts``'s places win. Tied players share; odd chips go to the first listed."""
    won: dict[int, Chips] = {}
    for shared in dict.fromkeys(places.values()):
        tied = [player for player in places if places[player] == shared]
        amount = sum(prizes[shared.start - 1 : shared.stop - 1])
        won.update(zip(tied, _split(amount, [1] * len(tied), chip), strict=True))
    return won


def share_on_cancel(
    unpaid: Sequence[Chips], stacks: Mapping[int, Chips], chip: Chips = CHIP
) -> dict[int, Chips]:
    """Share the prizes for the places still open, first place first, among those still in.

    Each gets what they would win on average if the places were drawn by lot, from first place
    down, with one ticket for each chip. This is poker's Independent Chip Model. Under it nobody
    gains by cancelling, whereas plain proportion can pay a leader more than first prize.
    """
    if len(unpaid) > len(stacks) or min(stacks.values()) <= 0:
        raise ValueError("each unpaid prize needs a player, and each player chips")
    if not any(unpaid):
        return dict.fromkeys(stacks, 0)
    players = sorted(stacks, key=lambda player: -stacks[player])
    averages = _average_prizes(unpaid, [stacks[player] for player in players])
    return dict(zip(players, _share(sum(unpaid), averages, chip), strict=True))


class Refit(NamedTuple):
    prizes: tuple[Chips, ...]
    """What the others play on for, first place first."""
    owed: dict[int, Chips]
    """What is taken out of the prizes for each player. Nearly all of it is the leaver's."""


def cash_out(
    unpaid: Sequence[Chips], stacks: Mapping[int, Chips], leaver: int, chip: Chips = CHIP
) -> Refit:
    """Pay one player as ``share_on_cancel`` would, and leave the others worth just what they were.

    Each prize becomes what that place among the others would have won on average, had the leaver
    played on. That suits some stacks a little better than others, so the difference is owed.
    """
    others = {player: stack for player, stack in stacks.items() if player != leaver}
    if not any(unpaid):
        return Refit((0,) * min(len(unpaid), len(others)), dict.fromkeys(stacks, 0))
    before = worth(unpaid, stacks)
    beaten = accumulate(_chances_of_places(stacks[leaver], others.values(), len(unpaid)))
    fitted = [
        (1 - chance) * prize + chance * lower
        for chance, (prize, lower) in zip(beaten, pairwise([*unpaid, 0]), strict=True)
    ][: len(others)]
    after = worth(fitted, others)
    scale = min(1, *(before[it] / after[it] for it in others if after[it]))
    amounts = [scale * it for it in fitted] + [
        before[it] - scale * after.get(it, 0) for it in stacks
    ]
    shares = _share(sum(unpaid), amounts, chip)
    owed = dict(zip(stacks, shares[len(fitted) :], strict=True))
    return Refit(tuple(shares[: len(fitted)]), owed)


def worth(unpaid: Sequence[float], stacks: Mapping[int, Chips]) -> dict[int, float]:
    """What each stack would win on average, by the model of ``share_on_cancel``."""
    return dict(zip(stacks, _average_prizes(unpaid, list(stacks.values())), strict=True))


def _chances_of_places(stack: Chips, others: Collection[Chips], places: int) -> list[float]:
    """A stack's chance of each of the first places, by the race of ``_average_prizes``."""
    total, chances = stack + sum(others), [0.0] * places
    for time in _times(stack / total):
        ahead = [1.0] + [0.0] * (places - 1)
        for other in others:
            ahead = _with_one_more(ahead, exp(-other / total * time))
        arriving = _STEP * time * stack / total * exp(-stack / total * time)
        chances = [chance + arriving * it for chance, it in zip(chances, ahead, strict=True)]
    return chances


def _times(slowest_rate: float) -> Iterator[float]:
    time = 1e-13
    while time * slowest_rate < 40:
        yield time
        time *= exp(_STEP)


def _with_one_more(ahead: list[float], waiting: float) -> list[float]:
    """The chances that 0, 1, 2… players have arrived, counting one who may still be waiting."""
    return [(1 - waiting) * a + waiting * b for a, b in pairwise([0, *ahead])]


def _share(amount: Chips, parts: Sequence[float], chip: Chips) -> list[Chips]:
    return _split(amount, [round(part / amount * 10**12) for part in parts], chip)


def _average_prizes(prizes: Sequence[float], stacks: Sequence[Chips]) -> list[float]:
    """Listing every order of 64 players would never end, so see the lot as a race.

    Each player arrives after an exponential wait whose rate is their share of the chips, which
    gives every order the same chance as the lot. Then integrate over the logarithm of time.
    """
    rates = [stack / sum(stacks) for stack in stacks]
    averages = [0.0] * len(stacks)
    for time in _times(min(rates)):
        waiting = [exp(-rate * time) for rate in rates]
        # pays[i][k]: the average prize of one who arrives now, behind k players for certain and
        # behind whichever of the last i players have arrived.
        pays: list[Sequence[float]] = [prizes]
        for out in reversed(waiting):
            pays.append([out * a + (1 - out) * b for a, b in pairwise([*pays[-1], 0])])
        # ahead[k]: the chance that k of the players listed before this one have arrived.
        ahead = [1.0] + [0.0] * (len(prizes) - 1)
        for at, out in enumerate(waiting):
            prize = sum(chance * pay for chance, pay in zip(ahead, pays[-2 - at], strict=True))
            averages[at] += _STEP * time * rates[at] * out * prize
            ahead = _with_one_more(ahead, out)
    return averages


def percentages_for(entrants: int, chosen: Sequence[int]) -> Sequence[int]:
    """Those that were chosen, or else the usual ones for a field of this size."""
    usual = _PERCENTAGES[max(least for least in _PERCENTAGES if least <= entrants)]
    return chosen[:entrants] or usual


def _split(amount: Chips, weights: Sequence[int], chip: Chips) -> list[Chips]:
    """Odd chips go to those whom rounding down cost most, and less than a chip to the first."""
    whole, part = divmod(amount, chip)
    exact = [divmod(whole * weight, sum(weights)) for weight in weights]
    shares = [share for share, _ in exact]
    for at in sorted(range(len(exact)), key=lambda at: -exact[at][1])[: whole - sum(shares)]:
        shares[at] += 1
    return [share * chip + part * (at == 0) for at, share in enumerate(shares)]
