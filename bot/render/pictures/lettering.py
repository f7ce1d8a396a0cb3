"""Names and other text, in the one font that ships with the bot."""

import re
import unicodedata
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.render.language import Language, _, language
from bot.render.pictures.paint import PANEL, Colour, Pixels, shades

TEXT = 22
"""The size of names: 11 px on a phone."""
LINE = 28
"""The height of a label of that size."""

_FONT = Path(__file__).with_name("font") / "DejaVuSansCondensed-Bold.ttf"
_MIN_TEXT = 16
_MAX_LENGTH = 100
_EMPTY_BRACKETS = re.compile(r"\( *\)|\[ *\]|\{ *\}")
_EIGHT_GREYS = bytes(round(level / 255 * 7) * 255 // 7 for level in range(256))


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every machine.
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def tidy(text: str) -> str:
    """One line of ordinary letters: 𝓑𝓸𝓫 becomes Bob, and controls and direction marks go."""
    text = " ".join(unicodedata.normalize("NFKC", text[:_MAX_LENGTH]).split())
    return text if text.isprintable() else "".join(filter(str.isprintable, text)).strip()


def spoken(names: Sequence[str]) -> str:
    """The name for alt text. A screen reader needs no font."""
    # Translators: in a picture, for a name that cannot be drawn.
    return next(filter(None, map(tidy, names)), "") or _("Player")


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def drawable(text: str) -> str:
    """The text without what the font lacks. A symbol that parted two words leaves a space."""
    kept = "".join(
        char if _has_glyph(char) else " " * (unicodedata.category(char)[0] in "SP")
        for char in tidy(text)
    )
    return " ".join(_EMPTY_BRACKETS.sub("", kept).split())


def written(names: Sequence[str]) -> str:
    """The first name that can be drawn whole, or with most of its letters."""
    for name in map(tidy, names):
        kept = drawable(name)
        if kept and (kept == name or 2 * _letters(kept) > _letters(name)):
            return kept
    return _("Player")


def fit(text: str, width: float, size: int = TEXT) -> str:
    """Shorten a text to so many pixels."""
    measure = font(size).getlength
    if measure(text) <= width:
        return text
    lengths = range(1, len(text))
    return clip(text, max(1, bisect_right(lengths, width, key=lambda n: measure(clip(text, n)))))


@lru_cache(maxsize=1024)
def size_to_fit(text: str, width: float, size: int) -> int:
    """No larger than ``size``, and never too small to read."""
    return max(_MIN_TEXT, min(size, int(size * (width - 4) / (font(size).getlength(text) or 1))))


def wrap(text: str, width: float, size: int) -> list[str]:
    """One line if that fits, and otherwise the two that are most alike in width."""
    measure, words = font(size).getlength, text.split()
    if measure(text) <= width or len(words) < 2:
        return [text]
    halves = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(halves, key=lambda pair: max(map(measure, pair)))


def label(
    names: tuple[str, ...], width: int, ink: Colour, size: int = TEXT, ground: Colour = PANEL
) -> Pixels:
    """The first of these texts that can be drawn, at most so wide."""
    return _inked_label(names, width, ink, size, ground, language.get())


@lru_cache(maxsize=512)
def _inked_label(
    names: tuple[str, ...], width: int, ink: Colour, size: int, ground: Colour, spoken_in: Language
) -> Pixels:
    greys = zlib.decompress(_packed_label(names, width, size, spoken_in))
    height = size + LINE - TEXT
    inked = greys.translate(shades(ground, ink))
    return Image.frombytes("P", (len(inked) // height, height), inked)


@lru_cache(maxsize=4096)
def _packed_label(names: tuple[str, ...], width: int, size: int, spoken_in: Language) -> bytes:
    """Draws a label colourless and compressed, so that thousands fit in three megabytes."""
    text = fit(written(names), width - 2, size)  # some letters lean a pixel out of their place
    mask = Image.new("L", (int(font(size).getlength(text)) + 2, size + LINE - TEXT))
    ImageDraw.Draw(mask).text((1, size), text, 255, font(size), anchor="ls")
    return zlib.compress(mask.tobytes().translate(_EIGHT_GREYS))


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    """Pillow cannot list a font's glyphs, so compare with the box that it draws for none."""
    glyph = font(TEXT).getmask
    return bytes(glyph(char)) != bytes(glyph("\uffff"))
