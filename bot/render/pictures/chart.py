"""Chips won and lost over deals: one member's line, or a line for each player of a night."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil
from statistics import fmean
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render import words
from bot.render.pictures.lettering import (
    LINE,
    TEXT,
    clip,
    drawable,
    fit,
    font,
    spoken,
    tidy,
    written,
)
from bot.render.pictures.paint import (
    FELT,
    LINE_INKS,
    MUTED,
    PANEL,
    WHITE,
    WIDTH,
    ZOOM,
    Colour,
    file_name,
    mix,
    png,
    shrink,
    sketch,
)
from bot.render.screen import Picture
from engine.chips import CHIP, Chips

Point = tuple[float, float]

_HEIGHT = 360
_MARGIN = 14
_TOP, _BOTTOM = 62, _HEIGHT - 42
_SMALL = 19
_NAME_WIDTH = 120
_MOST_NAMED = len(LINE_INKS)
_CROWD = mix(PANEL, MUTED, 2 / 7)


class _Line(NamedTuple):
    names: tuple[str, ...]
    values: "array[int]"
    """From 0 before the first deal."""

    @property
    def deals(self) -> int:
        return len(self.values) - 1

    @property
    def net(self) -> Chips:
        return self.values[-1]


class _Plot(NamedTuple):
    """Where a value after a deal falls on the picture."""

    left: float
    right: float
    deals: int
    levels: range

    def x(self, deal: int) -> float:
        return self.left + (self.right - self.left) * deal / self.deals

    def y(self, value: Chips) -> float:
        low, high = self.levels[0], self.levels[-1]
        return _BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low)


def chart_picture(title: str, lines: Sequence[tuple[Sequence[str], Sequence[Chips]]]) -> Picture:
    """Each line is a player's names, the best first, and their net after each deal."""
    ranked = [_Line(tuple(names), array("q", [0]) + array("q", values)) for names, values in lines]
    ranked.sort(key=lambda line: -line.net)
    heading = ascii((title, [(line.names, line.deals) for line in ranked])).encode()
    name = file_name("chart", b"".join([heading, *(line.values for line in ranked)]))
    return Picture(name, _alt(title, ranked), lambda: png(_draw(title, ranked)))


def _named(ranked: Sequence[_Line]) -> Sequence[_Line]:
    """Everyone, or of a crowd the three best and the three worst."""
    return ranked if len(ranked) <= _MOST_NAMED else [*ranked[:3], *ranked[-3:]]


def _alt(title: str, ranked: Sequence[_Line]) -> str:
    deals = max((line.deals for line in ranked), default=0)
    if not deals:
        return f"{clip(tidy(title), 100)}: no deals yet."
    named = _named(ranked)
    nets = ", ".join(f"{clip(spoken(line.names), 32)} {words.signed(line.net)}" for line in named)
    told = f"{clip(tidy(title), 100)}: a chart of {words.count(deals, 'deal')}. At the end: {nets}."
    if len(ranked) == 1:
        values = ranked[0].values
        for word, value in (("Highest", max(values)), ("Lowest", min(values))):
            when = f"after deal {values.index(value):,}" if value else "at the start"
            told += f" {word}: {words.signed(value)} {when}."
    if others := len(ranked) - len(named):
        told += f" The other {others} players lie between the best three and the worst three."
    return told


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
            return f"{number / size:g}{letter}"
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


def _draw(title: str, ranked: Sequence[_Line]) -> Image.Image:
    sheet, pen = sketch((WIDTH, _HEIGHT), PANEL)
    _write(pen, (_MARGIN, 26), fit(drawable(title), WIDTH - 2 * _MARGIN), WHITE)
    named = _named(ranked)
    names = [fit(written(line.names), _NAME_WIDTH) * (len(ranked) > 1) for line in named]
    nets = [_minus(words.signed(line.net)) for line in named]
    legend = sum(max(map(font().getlength, texts), default=0) for texts in (names, nets))
    legend += 10 * (len(ranked) > 1)
    ticks = levels(
        min((min(line.values) for line in ranked), default=0),
        max((max(line.values) for line in ranked), default=0),
    )
    axis = max(font(_SMALL).getlength(_tick(level)) for level in ticks)
    deals = max([1, *(line.deals for line in ranked)])
    plot = _Plot(_MARGIN + axis + 8, WIDTH - _MARGIN - legend - 24, deals, ticks)
    _draw_axes(pen, plot)
    for line in ranked[3:-3] if len(named) < len(ranked) else ():
        _stroke(pen, _path(plot, line), _CROWD, 1.5)
    heights = spread([plot.y(line.net) for line in named], _TOP, _BOTTOM)
    for line, name, net, height, ink in reversed(
        list(zip(named, names, nets, heights, LINE_INKS, strict=False))
    ):
        path = _path(plot, line)
        x, y = path[-1]
        _stroke(pen, [(x, y), (plot.right + 6, y), (plot.right + 19, height)], ink, 1)
        _stroke(pen, path, ink, 3)
        pen.circle((x * ZOOM, y * ZOOM), 5 * ZOOM, ink)
        _write(pen, (plot.right + 24, height), name, ink)
        _write(pen, (WIDTH - _MARGIN, height), net, ink, "rm")
    return shrink(sheet)


def _draw_axes(pen: ImageDraw.ImageDraw, plot: _Plot) -> None:
    for level in plot.levels:
        y = round(plot.y(level))
        _stroke(pen, [(plot.left, y), (plot.right, y)], FELT if level else MUTED, 2)
        _write(pen, (plot.left - 8, y), _tick(level), MUTED, "rm", _SMALL)
    step, y = round_step(plot.deals, 5), _BOTTOM + 24
    _write(pen, (_MARGIN, y), "Deal", MUTED, size=_SMALL)
    for deal in range(step, plot.deals + 1, step):
        _write(pen, (plot.x(deal), y), short(deal), MUTED, "mm", _SMALL)


def _path(plot: _Plot, line: _Line) -> list[Point]:
    points = outline(line.values, round((plot.right - plot.left) / 2))
    return [(plot.x(deal), plot.y(value)) for deal, value in points]


def _tick(level: Chips) -> str:
    return "+" * (level > 0) + _minus(short(level // CHIP))


def _minus(amount: str) -> str:
    """A hyphen is too short to notice on a phone."""
    return amount.replace("-", "−")


def _stroke(pen: ImageDraw.ImageDraw, path: Sequence[Point], ink: Colour, width: float) -> None:
    points = [(x * ZOOM, y * ZOOM) for x, y in path]
    pen.line(points, ink, round(width * ZOOM))
    for point in points:  # round joints, at a fraction of the cost of Pillow's own
        pen.circle(point, width * ZOOM / 2 - 1, ink)


def _write(
    pen: ImageDraw.ImageDraw,
    at: Point,
    text: str,
    ink: Colour,
    anchor: str = "lm",
    size: int = TEXT,
) -> None:
    pen.text((at[0] * ZOOM, at[1] * ZOOM), text, ink, font(size * ZOOM), anchor=anchor)
