"""Draws a player's hole cards, for their private message."""

from functools import lru_cache

from bot.render.language import ngettext
from bot.render.pictures import paint, sprites
from bot.render.screen import Picture
from engine.cards import Card

_SIDE = 160
"""Discord shows a thumbnail as a square."""


def hole_cards_picture(holes: tuple[Card, ...]) -> Picture:
    """Neither its name nor its alt text tells the cards: the text beside it does."""
    alt = ngettext("Your hole card", "Your hole cards", len(holes))
    return Picture(f"hole-{len(holes)}.png", alt, lambda: _draw(holes), quick=True)


@lru_cache(maxsize=128)
def _draw(holes: tuple[Card, ...]) -> bytes:
    image = paint.canvas((_SIDE, _SIDE), paint.FELT)
    width, height = size = (110, 148) if len(holes) == 1 else (78, 112)
    for at, card in enumerate(holes):
        left = (_SIDE - width * len(holes)) // 2 + at * width
        sprites.place(image, sprites.card(card, size), left, (_SIDE - height) // 2)
    return paint.png(image)
