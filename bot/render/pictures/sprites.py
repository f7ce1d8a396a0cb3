"""The felt, cards, plates and marks. Each is drawn once and shared, so nobody may draw on one."""

from functools import cache
from itertools import product

from PIL import Image, ImageDraw

from bot.render.card_words import rank_label
from bot.render.pictures import paint, shapes
from bot.render.pictures.paint import (
    BACK,
    BLACK,
    CREAM,
    FELT,
    PANEL,
    RAIL,
    WHITE,
    Colour,
    Pixels,
    Size,
)
from bot.render.pictures.sketch import Sketch
from engine.cards import HIDDEN, Card, suit_of

MAX_PILES = 5

_CORNER = 7
_BUTTON = (30, 30)
_CHIP_INKS = (paint.SUIT_INKS[2], paint.SUIT_INKS[1], BLACK, paint.SUIT_INKS[2], paint.SUIT_INKS[1])
_CHIP = [[complex(point.real, point.imag * 0.42) for point in shapes.DISC[0]]]
_STRIPE = [[-0.2 - 0.1j, 0.2 - 0.1j, 0.2 + 0.1j, -0.2 + 0.1j]]


def place(image: Pixels, sprite: Pixels, left: int, top: int, radius: int = _CORNER) -> None:
    """Pastes a sprite without its corners. On its dark edge the steps of the cut do not show."""
    image.paste(sprite, (left, top), _outline(*sprite.size, radius))


@cache
def _outline(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("1", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), radius, 1)
    return mask


@cache
def felt(size: Size) -> Pixels:
    sketch = Sketch(size, paint.BACKGROUND)
    rings = (
        *((BLACK, 0), (RAIL, 3), (BLACK, 21)),
        *((paint.mix(PANEL, FELT, step / 7), 23 + 2 * step) for step in range(8)),
        *((paint.mix(FELT, paint.PRINT, 1 / 7), 62), (FELT, 64)),
    )
    for colour, inset in rings:
        sketch.oval(colour, 8 + inset, 30 + inset)
    return sketch.finish()


@cache
def card(face: Card, size: Size, *, dim: bool = False, secret: bool = False) -> Pixels:
    """A big rank over a big suit. One that only the viewer sees has a rim like a card's back."""

    def lit(colour: Colour) -> Colour:
        return paint.dimmed(colour) if dim else colour

    sketch = Sketch(size, BLACK)
    sketch.plate(lit(CREAM if face == HIDDEN else WHITE), inset=1)
    if secret and face != HIDDEN:
        sketch.plate(lit(BACK), inset=1)
        sketch.plate(lit(CREAM), inset=5)
    if face == HIDDEN:
        sketch.plate(lit(BACK), inset=4)
        _draw_ornament(sketch, size[0] / 4.8, lit(CREAM))
    else:
        tall, ink = min(size[1] - 2, size[0] * 1.36), lit(paint.SUIT_INKS[suit_of(face)])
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
def plate(size: Size, ground: Colour, edge: Colour, radius: int) -> Pixels:
    sketch = Sketch(size, BLACK)
    sketch.plate(edge, inset=1, radius=radius)
    sketch.plate(ground, inset=3, radius=radius)
    return sketch.finish()


@cache
def dealer_button() -> Pixels:
    sketch = Sketch(_BUTTON, BLACK)
    sketch.fill(shapes.DISC, sketch.centre, 13.5, WHITE)
    sketch.write("D", sketch.centre + 0.7 + 7j, BLACK, 19, "ms")
    return sketch.finish()


@cache
def chips(piles: int) -> Pixels:
    sketch = Sketch((34 * piles + 4, 48), FELT)
    for pile, height in enumerate((4, 6, 3, 5, 2)[:piles]):
        for level in range(height):
            centre, ink = complex(19 + 34 * pile, 36 - 5 * level), _CHIP_INKS[pile]
            sketch.fill(_CHIP, centre + 4j, 16, paint.mix(ink, BLACK, 0.5))
            for across in (-9, 3) if level % 2 else (-3, 9):
                sketch.fill(_STRIPE, centre + across + 8j, 14, WHITE)
            sketch.fill(_CHIP, centre, 16, ink)
        sketch.fill(_CHIP, centre, 11, WHITE)
        sketch.fill(_CHIP, centre, 8.5, ink)
    return sketch.finish()
