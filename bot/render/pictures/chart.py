"""Line charts: chips won and lost over deals, and a league's race over its weeks."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from bot.render.language import _, chips, language, ngettext, pgettext, signed
from bot.render.pictures import paint, scales
from bot.render.pictures.lettering import TEXT, clip, drawable, fit, font, spoken, tidy, written
from bot.render.pictures.paint import FELT, GOLD, LINE_INKS, MUTED, PANEL, WHITE, WIDTH, Pixels
from bot.render.pictures.shapes import DISC
from bot.render.pictures.sketch import Sketch
from bot.render.screen import Picture
from engine.chips import CHIP, Chips

T = TypeVar("T")

_HEIGHT = 360
_MARGIN = 14
_TOP, _BOTTOM = 62, _HEIGHT - 42
_SMALL = 19
_NAME_WIDTH = 130
_LEADER = 24
_PODIUM = 3
_MAX_NAMED = len(LINE_INKS)
_CROWD = paint.mix(PANEL, MUTED, 2 / 7)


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


class _Axes(NamedTuple):
    step: str
    """What is counted along the bottom."""
    signed: bool


class _Plot(NamedTuple):
    """Where a value after a deal falls on the picture."""

    left: float
    right: float
    deals: int
    levels: range

    def point(self, deal: int, value: Chips) -> complex:
        low, high = self.levels[0], self.levels[-1]
        x = self.left + (self.right - self.left) * deal / self.deals
        return complex(x, _BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low))

    def path(self, line: _Line) -> list[complex]:
        columns = round((self.right - self.left) / 2)
        return [self.point(*point) for point in scales.outline(line.values, columns)]


def chart_picture(title: str, lines: Sequence[tuple[Sequence[str], Sequence[Chips]]]) -> Picture:
    """Each line is a player's names, the best first, and their net after each deal."""
    ranked = [_Line(tuple(names), array("q", [0]) + array("q", values)) for names, values in lines]
    ranked.sort(key=lambda line: -line.net)
    heading = ascii(
        (title, language.get().locale, [(line.names, line.deals) for line in ranked])
    ).encode()
    name = paint.file_name("chart", b"".join([heading, *(line.values for line in ranked)]))
    axes = _Axes(pgettext("axis of a chart", "Hand"), signed=True)
    ends = [signed(line.net) for line in ranked]
    return Picture(name, _alt(title, ranked), lambda: paint.png(_draw(title, ranked, ends, axes)))


def race_picture(
    title: str, lines: Sequence[tuple[Sequence[str], Sequence[int]]], *, by_chips: bool
) -> Picture:
    """Each line is a leader's names and their score after each week. The first leads."""
    race = tuple((tuple(names), (0, *values)) for names, values in lines)
    ends = tuple((signed if by_chips else chips)(values[-1]) for __, values in race)
    axes = _Axes(pgettext("axis of a chart", "Night"), by_chips)
    scores = (f"{clip(spoken(it[0]), 32)} {end}" for it, end in zip(race, ends, strict=True))
    alt = _(
        "{title}: the leaders' race, night by night. Now: {scores}.",
        title=clip(tidy(title), 100),
        scores=", ".join(scores),
    )
    name = paint.file_name("race", ascii((title, race, axes)).encode())
    return Picture(name, alt, lambda: _race_png(title, race, ends, axes))


@lru_cache(maxsize=16)
def _race_png(
    title: str,
    race: tuple[tuple[tuple[str, ...], tuple[int, ...]], ...],
    ends: tuple[str, ...],
    axes: _Axes,
) -> bytes:
    """After a night, all of a league asks for the same picture."""
    ranked = [_Line(names, array("q", values)) for names, values in race]
    return paint.png(_draw(title, ranked, ends, axes))


def _named(ranked: Sequence[T]) -> Sequence[T]:
    """Everyone, or of a crowd the few best and worst."""
    return ranked if len(ranked) <= _MAX_NAMED else [*ranked[:_PODIUM], *ranked[-_PODIUM:]]


def _alt(title: str, ranked: Sequence[_Line]) -> str:
    deals = max((line.deals for line in ranked), default=0)
    title, named = clip(tidy(title), 100), _named(ranked)
    if not deals:
        return _("{title}: no hands yet.", title=title)
    nets = ", ".join(f"{clip(spoken(line.names), 32)} {signed(line.net)}" for line in named)
    told = [
        ngettext(
            "{title}: a chart of {count} hand. At the end: {nets}.",
            "{title}: a chart of {count} hands. At the end: {nets}.",
            deals,
            title=title,
            nets=nets,
        )
    ]
    if len(ranked) == 1:
        told += _extremes(ranked[0].values)
    if others := len(ranked) - len(named):
        told.append(
            ngettext(
                "The other player finished between the best and the worst.",
                "The other {count} players finished between the best and the worst.",
                others,
            )
        )
    return " ".join(told)


def _extremes(values: "array[int]") -> list[str]:
    high, low = max(values), min(values)
    return [
        _("Highest: {net:signed} after hand {deal}.", net=high, deal=values.index(high))
        if high
        else _("Highest: 0 at the start."),
        _("Lowest: {net:signed} after hand {deal}.", net=low, deal=values.index(low))
        if low
        else _("Lowest: 0 at the start."),
    ]


def _draw(title: str, ranked: Sequence[_Line], ends: Sequence[str], axes: _Axes) -> Pixels:
    sketch, named = Sketch((WIDTH, _HEIGHT), PANEL), _named(ranked)
    names = [fit(written(line.names), _NAME_WIDTH) for line in named]
    nets = [_minus(end) for end in _named(ends)]
    title, owner = drawable(title), ""
    if len(ranked) == 1:  # a lone name goes beside the title, which leaves the line more room
        owner, names = written(ranked[0].names), [""]
    _draw_heading(sketch, title, "" if owner in title else fit(owner, WIDTH // 3))
    plot = _plot(ranked, legend=_widest([f"{name} " for name in names]) + _widest(nets))
    if len(named) < len(ranked):
        for line in ranked[_PODIUM:-_PODIUM]:
            sketch.stroke(plot.path(line), _CROWD, 1.3)
    _draw_axes(sketch, plot, axes)
    paths = [plot.path(line) for line in named]
    heights = scales.spread([path[-1].imag for path in paths], _TOP, _BOTTOM - 4)
    for at in reversed(range(len(named))):  # the best line lies on top
        ink, end, label = LINE_INKS[at], paths[at][-1], complex(plot.right + _LEADER, heights[at])
        sketch.stroke([end, complex(plot.right + 6, end.imag), label - 5], ink, 1)
        sketch.stroke(paths[at], ink, 3)
        sketch.fill(DISC, end, 5, ink)
        sketch.write(names[at], label, ink)
        sketch.write(nets[at], complex(WIDTH - _MARGIN, label.imag), ink, anchor="rm")
    return sketch.finish()


def _plot(ranked: Sequence[_Line], legend: float) -> _Plot:
    low = min((min(line.values) for line in ranked), default=0)
    high = max((max(line.values) for line in ranked), default=0)
    levels = scales.levels(low, high)
    left = _MARGIN + _widest([_tick(level) for level in levels], _SMALL) + 8
    deals = max([1, *(line.deals for line in ranked)])
    return _Plot(left, WIDTH - _MARGIN - legend - _LEADER, deals, levels)


def _draw_heading(sketch: Sketch, title: str, owner: str) -> None:
    room = WIDTH - 3 * _MARGIN - _widest([owner])
    sketch.write(fit(title, room), _MARGIN + 26j, WHITE)
    sketch.write(owner, WIDTH - _MARGIN + 26j, GOLD, anchor="rm")


def _draw_axes(sketch: Sketch, plot: _Plot, axes: _Axes) -> None:
    for level in plot.levels:
        start, end = plot.point(0, level), plot.point(plot.deals, level)
        sketch.stroke([start, end], FELT if level else MUTED, 1.7)
        sketch.write(_tick(level, axes.signed), start - 8, MUTED, _SMALL, "rm")
    room = 48 if plot.deals < 100 else 64  # for each number along the bottom
    step = scales.round_step(plot.deals, most=max(1, int(plot.right - plot.left) // room))
    sketch.write(axes.step, complex(_MARGIN, _BOTTOM + 24), MUTED, _SMALL)
    for deal in range(step, plot.deals + 1, step):
        sketch.write(
            scales.short(deal), plot.point(deal, plot.levels[0]) + 24j, MUTED, _SMALL, "mm"
        )


def _widest(texts: Sequence[str], size: int = TEXT) -> float:
    return max(map(font(size).getlength, texts), default=0)


def _tick(level: Chips, plus: bool = True) -> str:
    return "+" * (plus and level > 0) + _minus(scales.short(level // CHIP))


def _minus(amount: str) -> str:
    """A hyphen is too short to notice on a phone."""
    return amount.replace("-", "−")
