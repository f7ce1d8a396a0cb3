"""Cards, panels and marks. Each is drawn once and then shared, so nobody may draw on one."""

from functools import cache
from itertools import product

from PIL.Image import Image

from bot.render.pictures import paint, shapes
from bot.render.pictures.paint import BACK, CREAM, FELT, GOLD, PANEL, SLOT, WHITE, Colour, Size
from bot.render.pictures.sketch import Sketch
from bot.render.words import rank_label
from engine.cards import HIDDEN, Card, suit_of

_MARK = (24, 24)


@cache
def card(face: Card, size: Size, *, hole: bool = False, dim: bool = False) -> Image:
    """A big rank over a big suit. A hole card that is face up keeps a rim of its back."""

    def lit(colour: Colour) -> Colour:
        return paint.dimmed(colour) if dim else colour

    sketch = Sketch(size, PANEL)
    if face == HIDDEN:
        sketch.plate(lit(CREAM))
        sketch.plate(lit(BACK), inset=3)
        _draw_ornament(sketch, size[0] / 4.6, lit(CREAM))
    else:
        if hole:
            sketch.plate(lit(CREAM))
            sketch.plate(lit(BACK), inset=1)
        sketch.plate(lit(WHITE), inset=5 * hole)
        tall = min(size[1], size[0] * 1.3) - 10 * hole
        ink = lit(paint.SUIT_INKS[suit_of(face)])
        _draw_rank(sketch, rank_label(face), sketch.centre - 0.235j * tall, 0.193 * tall, ink)
        sketch.fill(shapes.SUITS[suit_of(face)], sketch.centre + 0.23j * tall, 0.205 * tall, ink)
    return sketch.finish()


def _draw_ornament(sketch: Sketch, step: float, ink: Colour) -> None:
    sketch.fill(shapes.DIAMOND, sketch.centre, step * 0.75, ink)
    for across, down in product(range(-2, 3), repeat=2):
        if abs(across) + abs(down) == 2:
            centre = sketch.centre + step * complex(across * 0.62, down * 0.8)
            sketch.fill(shapes.DIAMOND, centre, step * 0.45, ink)


def _draw_rank(sketch: Sketch, rank: str, centre: complex, radius: float, ink: Colour) -> None:
    def letter(char: str, shift: float = 0) -> None:
        sketch.write(char, centre + radius * (shift + 1j), ink, radius * 2.74, "ms")

    if rank == "J":
        sketch.fill(shapes.JACK, centre, radius, ink)
    elif rank == "Q":
        letter("O")
        sketch.fill(shapes.QUEENS_TAIL, centre, radius, ink)
    elif rank == "10":  # set tighter than the font would
        letter("1", -0.82)
        letter("0", 0.74)
    else:
        letter(rank)


@cache
def slot(size: Size) -> Image:
    """The place of a card that is still to come."""
    sketch = Sketch(size, PANEL)
    sketch.plate(SLOT)
    return sketch.finish()


@cache
def panel(size: Size, *, gilded: bool = False) -> Image:
    sketch = Sketch(size, FELT)
    sketch.plate(GOLD if gilded else PANEL, radius=11)
    sketch.plate(PANEL, inset=3, radius=11)
    return sketch.finish()


@cache
def emblem(size: Size) -> Image:
    """The four suits printed on the felt, where a table has a place to spare."""
    sketch = Sketch(size, FELT)
    for at, suit in enumerate(shapes.SUITS):
        sketch.fill(suit, sketch.centre + (at - 1.5) * 46, 17, SLOT)
    return sketch.finish()


@cache
def dealer_button() -> Image:
    sketch = Sketch(_MARK, PANEL)
    sketch.fill(shapes.DISC, sketch.centre, 12, WHITE)
    sketch.write("D", sketch.centre + 0.7 + 7j, paint.BLACK, 19, "ms")
    return sketch.finish()


@cache
def crown() -> Image:
    sketch = Sketch(_MARK, PANEL)
    sketch.fill(shapes.CROWN, sketch.centre, 12, GOLD)
    return sketch.finish()
