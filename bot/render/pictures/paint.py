"""The colours, and the one palette that every picture shares.

On a shared palette, putting a picture together only copies bytes, and its PNG is small and quick
to make.
"""

from functools import cache
from hashlib import blake2b
from io import BytesIO

from PIL import Image

Colour = tuple[int, int, int]
Size = tuple[int, int]
Pixels = Image.Image
"""On the shared palette."""

WIDTH = 600
"""Twice what a phone shows."""

FELT = (27, 104, 70)
PANEL = (15, 66, 46)
PRINT = (160, 212, 184)
"""Of what is printed on the felt."""
RAIL = (92, 58, 38)
BACKGROUND = (30, 32, 40)
WHITE = (255, 255, 255)
MUTED = (156, 192, 172)
GOLD = (255, 204, 77)
BLACK = (20, 22, 28)
BACK = (150, 32, 52)
CREAM = (255, 236, 196)
SUIT_INKS = ((0, 128, 72), (16, 92, 224), (216, 24, 36), BLACK)
"""Clubs, diamonds, hearts, spades. The shapes that are most alike differ most in colour."""
LINE_INKS = (
    GOLD,
    (120, 208, 255),
    WHITE,
    (255, 144, 120),
    (168, 236, 128),
    (208, 168, 255),
    (96, 232, 212),
    (255, 168, 212),
)


def mix(ground: Colour, ink: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(ground, ink, strict=True))
    return red, green, blue


def dimmed(colour: Colour) -> Colour:
    """The colour on a folded card. Inks darken along with the paper, so they stay readable."""
    red, green, blue = (max(0, round(level * 0.8) - 44) for level in colour)
    return red, green + 14, blue + 6


def _palette() -> Image.Image:
    """Each pair of colours that meet at an edge, and the blends between them."""
    on_cards = [*((WHITE, ink) for ink in SUIT_INKS), (BACK, CREAM)]
    edges = [
        *on_cards,
        *((dimmed(ground), dimmed(ink)) for ground, ink in on_cards),
        *((PANEL, ink) for ink in (*LINE_INKS, MUTED)),
        *((BLACK, ink) for ink in (GOLD, MUTED, FELT, RAIL)),
        *((FELT, ink) for ink in (PRINT, WHITE, PANEL)),
    ]
    blends = [mix(ground, ink, step / 7) for ground, ink in edges for step in range(8)]
    colours = dict.fromkeys([FELT, BACKGROUND, *blends])
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour in colours for level in colour])
    return palette


_PALETTE = _palette()


def on_palette(image: Image.Image) -> Pixels:
    return image.quantize(palette=_PALETTE, dither=Image.Dither.NONE)


def canvas(size: Size, ground: Colour) -> Pixels:
    return on_palette(Image.new("RGB", size, ground))


@cache
def shades(ground: Colour, ink: Colour) -> bytes:
    """The palette's index for each of the 256 steps from the ground to the ink."""
    steps = bytes(level for step in range(256) for level in mix(ground, ink, step / 255))
    return on_palette(Image.frombytes("RGB", (256, 1), steps)).tobytes()


def png(image: Pixels) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def file_name(kind: str, content: bytes) -> str:
    return f"{kind}-{blake2b(content, digest_size=8).hexdigest()}.png"
