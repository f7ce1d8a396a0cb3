"""Cards, panels and marks. Each is drawn once and then shared, so nobody may draw on one."""

from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.render.pictures.lettering import font
from bot.render.pictures.paint import (
    BACK,
    BLACK,
    CREAM,
    FELT,
    GOLD,
    PANEL,
    SLOT,
    SUIT_INKS,
    WHITE,
    ZOOM,
    Colour,
    dimmed,
    shrink,
    sketch,
    zoomed,
)
from bot.render.words import rank_label
from engine.cards import HIDDEN, Card, suit_of

Size = tuple[int, int]
Outline = list[tuple[float, float]]

MARK = 24
"""The side of the dealer's button and of the crown."""


def _circle(x: float, y: float, radius: float) -> Outline:
    return [
        (x + radius * cos(step * pi / 24), y + radius * sin(step * pi / 24)) for step in range(48)
    ]


def _mirrored(*points: tuple[float, float]) -> Outline:
    """A symmetrical shape, from the chain of cubic Bézier curves that is its right half."""
    half = []
    for at in range(0, len(points) - 1, 3):
        a, b, c, d = (complex(*point) for point in points[at : at + 4])
        for t in (step / 16 for step in range(17)):
            point = (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
            half.append((point.real, point.imag))
    return half + [(-x, y) for x, y in reversed(half)]


# Shapes span -1 to 1, with y downward. The club's leaves stand well apart and the spade's point
# is sharp, so that the two differ even when small and grey.
_STEM = _mirrored((0.08, -0.2), (0.06, 0.5), (0.14, 0.8), (0.42, 1))
_CLUB = [
    _circle(0, -0.56, 0.45),
    _circle(-0.62, 0.24, 0.45),
    _circle(0.62, 0.24, 0.45),
    _circle(0, 0.08, 0.24),
    _STEM,
]
_DIAMOND = [
    _mirrored(
        (0, -1.05), (0.25, -0.65), (0.5, -0.3), (0.84, 0), (0.5, 0.3), (0.25, 0.65), (0, 1.05)
    )
]
_HEART = [
    _mirrored(
        (0, -0.48), (0.2, -1.18), (1.04, -1.05), (1.04, -0.36), (1.04, 0.16), (0.36, 0.5), (0, 1)
    )
]
_SPADE = [
    _mirrored(
        (0, -1.05), (0.3, -0.55), (0.92, -0.25), (0.92, 0.24), (0.92, 0.74), (0.25, 0.8), (0, 0.3)
    ),
    _STEM,
]
_SUITS = (_CLUB, _DIAMOND, _HEART, _SPADE)
_CROWN: list[Outline] = [
    [
        (-0.78, 0.45),
        (-1, -0.62),
        (-0.42, -0.14),
        (0, -0.92),
        (0.42, -0.14),
        (1, -0.62),
        (0.78, 0.45),
    ],
    [(-0.78, 0.6), (0.78, 0.6), (0.78, 0.86), (-0.78, 0.86)],
]


@cache
def card(face: Card, size: Size, *, hole: bool = False, dim: bool = False) -> Image.Image:
    """A big rank over a big suit. A hole card that is face up keeps a rim of its back's colour."""
    width, height = size
    sheet, pen = sketch(size, PANEL)

    def lit(colour: Colour) -> Colour:
        return dimmed(colour) if dim else colour

    if face == HIDDEN:
        _plate(pen, size, 0, lit(CREAM))
        _plate(pen, size, 3, lit(BACK))
        step = width / 4.6
        for across, down in ((x, y) for x in range(-2, 3) for y in range(-2, 3)):
            if abs(across) + abs(down) == 2:
                centre = (width / 2 + across * step * 0.62, height / 2 + down * step * 0.8)
                _fill(pen, _DIAMOND, centre, step * 0.45, lit(CREAM))
        _fill(pen, _DIAMOND, (width / 2, height / 2), step * 0.75, lit(CREAM))
        return shrink(sheet)
    if hole:
        _plate(pen, size, 0, lit(CREAM))
        _plate(pen, size, 1, lit(BACK))
    _plate(pen, size, 4 * hole, lit(WHITE))
    ink, tall = lit(SUIT_INKS[suit_of(face)]), height - 7 * hole
    rank, letters = rank_label(face), font(round(tall * 0.53 * ZOOM))
    baseline = height / 2 - tall * (0.07 if rank == "Q" else 0.04)
    for at, char in enumerate(rank):  # one by one, to set the ten tight
        x = width / 2 + (at - len(rank) / 2 + 0.44 + 0.06 * (len(rank) == 1)) * tall * 0.29
        _rank(pen, char, (x, baseline), letters.size, ink)
    _fill(pen, _SUITS[suit_of(face)], (width / 2, height / 2 + tall * 0.23), tall * 0.205, ink)
    return shrink(sheet)


def _rank(pen, char, at, size, ink):
    pen.text(tuple(zoomed(*at)), char, ink, font(size), anchor="ms")


@cache
def slot(size: Size) -> Image.Image:
    """The place of a card that is still to come."""
    sheet, pen = sketch(size, PANEL)
    _plate(pen, size, 0, SLOT)
    return shrink(sheet)


@cache
def panel(size: Size, *, gilded: bool = False) -> Image.Image:
    sheet, pen = sketch(size, FELT)
    _plate(pen, size, 0, GOLD if gilded else PANEL, radius=11)
    _plate(pen, size, 3, PANEL, radius=11)
    return shrink(sheet)


@cache
def emblem(size: Size) -> Image.Image:
    """The four suits printed on the felt, where a table has a place to spare."""
    sheet, pen = sketch(size, FELT)
    for at, suit in enumerate(_SUITS):
        _fill(pen, suit, (size[0] / 2 + (at - 1.5) * 46, size[1] / 2), 17, SLOT)
    return shrink(sheet)


@cache
def dealer_button() -> Image.Image:
    sheet, pen = sketch((MARK, MARK), PANEL)
    _fill(pen, [_circle(0, 0, 1)], (MARK / 2, MARK / 2), MARK / 2, WHITE)
    pen.text((MARK * ZOOM * 0.53, MARK * ZOOM * 0.79), "D", BLACK, font(19 * ZOOM), anchor="ms")
    return shrink(sheet)


@cache
def crown() -> Image.Image:
    sheet, pen = sketch((MARK, MARK), PANEL)
    _fill(pen, _CROWN, (MARK / 2, MARK / 2), MARK / 2, GOLD)
    return shrink(sheet)


def _plate(
    pen: ImageDraw.ImageDraw, size: Size, inset: int, colour: Colour, radius: int = 7
) -> None:
    left, top, right, bottom = zoomed(inset, inset, size[0] - inset, size[1] - inset)
    pen.rounded_rectangle((left, top, right - 1, bottom - 1), (radius - inset) * ZOOM, colour)


def _fill(
    pen: ImageDraw.ImageDraw,
    shape: list[Outline],
    centre: tuple[float, float],
    radius: float,
    ink: Colour,
) -> None:
    for outline in shape:
        pen.polygon(
            [
                ((centre[0] + x * radius) * ZOOM, (centre[1] + y * radius) * ZOOM)
                for x, y in outline
            ],
            ink,
        )
