"""Which heads-up hands share a strategy.

In the first round none do. Later, earlier betting is remembered only as the size of the pot and
the two ranges, and the cards only by how the hand and the ranges fare against each other.
Training compiles these functions with Numba, so they keep to plain loops over numbers.
Any change here calls for a new strategy file.
"""

from collections.abc import Sequence

POTS = (0.8, 1.3, 1.8, 2.7, 3.7, 5.2, 7.2, 10.0)
"""In bets."""
EQUITIES = (
    *(0.005, 0.03, 0.07, 0.11, 0.15, 0.19, 0.23, 0.27, 0.31, 0.35, 0.4, 0.45),
    *(0.5, 0.56, 0.62, 0.68, 0.74, 0.8, 0.86, 0.91, 0.96, 0.995),
)
SWINGS = (0.1, 0.2)
PLACES = (0.15, 0.35, 0.6, 0.85)
RANGE_EQUITIES = (0.03, 0.08, 0.15, 0.22, 0.28, 0.34, 0.4, 0.45)
SPREADS = (0.2, 0.3, 0.39, 0.48, 0.6, 0.85)
DETAILS = (len(SPREADS) + 1) ** 2 * (len(SWINGS) + 1) * (len(PLACES) + 1) + 1

DOUBT = 0.003
"""Added to the chance of each action when reading it, so that no card is ever ruled out."""


def first_bucket(up_rank: int, their_up_rank: int, hole_rank: int) -> int:
    return (up_rank * 13 + their_up_rank) * 13 + hole_rank


def later_buckets(
    wins: Sequence[Sequence[float]],
    mine: Sequence[float],
    theirs: Sequence[float],
    live: Sequence[int],
    pot_in_bets: float,
) -> list[int]:
    """A bucket for each of my hole ranks. ``wins[a][b]`` is my equity with a against their b."""
    equity, swing, weight = [0.0] * 13, [0.0] * 13, [0.0] * 13
    their_weight, their_losses = [0.0] * 13, [0.0] * 13
    for a in range(13):
        if live[a]:
            total = mean = square = 0.0
            for b in range(13):
                fit, win = theirs[b] * (live[b] - (a == b)), wins[a][b]
                total += fit
                mean += fit * win
                square += fit * win * win
                their_weight[b] += mine[a] * live[a] * fit
                their_losses[b] += mine[a] * live[a] * fit * win
            equity[a], weight[a] = mean / total, mine[a] * live[a] * total
            swing[a] = max(square / total - equity[a] ** 2, 0.0) ** 0.5

    total, mean, square, their_square = sum(weight), 0.0, 0.0, 0.0
    for a in range(13):
        if live[a]:
            mean += weight[a] * equity[a] / total
            square += weight[a] * equity[a] ** 2 / total
            their_square += their_losses[a] ** 2 / their_weight[a] / total
    shared = _extend(0, pot_in_bets, POTS) * 2 + (mean > 0.5)
    shared = _extend(shared, min(mean, 1 - mean), RANGE_EQUITIES)
    spreads = _extend(
        _extend(0, _spread(mean, square), SPREADS), _spread(mean, their_square), SPREADS
    )

    buckets = [0] * 13
    for a in range(13):
        below = 0.0
        for b in range(13):
            gap = equity[a] - equity[b]
            below += weight[b] * (1.0 if gap > 1e-6 else 0.5 if gap > -1e-6 else 0.0)
        detail = _extend(_extend(spreads, swing[a], SWINGS), below / total, PLACES)
        buckets[a] = _extend(shared, equity[a], EQUITIES) * DETAILS + 1 + detail
    return buckets


def rough(bucket: int) -> int:
    """Stands for all later buckets with the same pot, range equity and equity."""
    return bucket // DETAILS * DETAILS


def _spread(mean: float, square: float) -> float:
    """0 where the hole card makes no difference, up to 1 where it alone decides."""
    spread: float = (max(square - mean * mean, 0.0) / (mean * (1 - mean) + 1e-6)) ** 0.5
    return spread


def _extend(bucket: int, value: float, edges: tuple[float, ...]) -> int:
    bucket *= len(edges) + 1
    for edge in edges:
        bucket += value >= edge
    return bucket
