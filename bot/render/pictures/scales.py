"""The arithmetic of a chart: round ticks, the points worth drawing, and room for labels."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil
from statistics import fmean

from bot.render import language
from bot.render.pictures.lettering import LINE
from engine.chips import CHIP, Chips


def round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20, 50… that covers the span in so many steps."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def levels(low: Chips, high: Chips) -> range:
    """Round numbers of whole chips, from at most ``low`` to at least ``high``."""
    step = CHIP * round_step(ceil((high - low) / CHIP), 6)
    return range(low // step * step, max(high, low + 1) + step, step)


def short(number: int) -> str:
    """``500``, ``2.5k``, ``10M``."""
    for size, letter in ((10**9, "B"), (10**6, "M"), (10**3, "k")):
        if abs(number) >= size:
            return language.number(number / size, "0.#####") + letter
    return str(number)


def outline(values: Sequence[Chips], columns: int) -> list[tuple[int, Chips]]:
    """The deals and values worth drawing: both ends, and each column's highest and lowest."""
    stride, deals = ceil(len(values) / columns), {0, len(values) - 1}
    for start in range(0, len(values), stride):
        column = values[start : start + stride]
        deals |= {start + column.index(min(column)), start + column.index(max(column))}
    return [(deal, values[deal]) for deal in sorted(deals)]


def spread(wanted: Sequence[float], top: float, bottom: float) -> list[float]:
    """Heights for labels, listed from the top: near those wanted, and a line apart."""
    runs: list[list[float]] = []  # of labels that touch: where each wants the run to start
    for at, height in enumerate(wanted):
        runs.append([height - at * LINE])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    lowest = bottom - (len(wanted) - 1) * LINE
    starts = [min(max(fmean(run), top), lowest) for run in runs for _ in run]
    return [start + at * LINE for at, start in enumerate(starts)]
