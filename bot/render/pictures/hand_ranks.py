"""The nine kinds of hand, for someone who has never played."""

from functools import cache

from bot.render.pictures import sprites
from bot.render.pictures.lettering import label
from bot.render.pictures.paint import FELT, GOLD, WHITE, WIDTH, canvas, png
from bot.render.screen import Picture
from engine.cards import parse_cards

EXAMPLES = (
    # The name, what it means, a hand, and how many of its cards make it what it is.
    ("Straight flush", "five in a row, of one suit", "9h8h7h6h5h", 5),
    ("Four of a kind", "four of one rank", "QsQhQdQc4s", 4),
    ("Full house", "three of a kind and a pair", "KsKhKd6c6h", 5),
    ("Flush", "five of one suit", "AdJd8d5d2d", 5),
    ("Straight", "five in a row", "Tc9d8s7h6c", 5),
    ("Three of a kind", "three of one rank", "7s7h7cKd2s", 3),
    ("Two pairs", "two of one rank and two of another", "JhJc4s4dAc", 4),
    ("One pair", "two of one rank", "AsAh9c6d3s", 2),
    ("High card", "none of these", "AcQd9s5h3c", 1),
)

_GAP = 4
_CARD = (35, 48)
_PANEL = (195, 86)
_TEXT = 20


def hand_ranks_picture() -> Picture:
    told = " ".join(f"{name}: {meaning}." for name, meaning, _, _ in EXAMPLES)
    return Picture("hand-ranks.png", f"Poker hands, from the best down. {told}", _draw)


@cache
def _draw() -> bytes:
    across, down = (side + _GAP for side in _PANEL)
    sheet = canvas((WIDTH, _GAP + 3 * down), FELT)
    for at, (name, _, hand, telling) in enumerate(EXAMPLES):
        tile = sprites.panel(_PANEL).copy()
        tile.paste(label((str(at + 1),), 20, GOLD, _TEXT), (6, 3))
        tile.paste(label((name,), 168, WHITE, _TEXT), (23, 3))
        for place, face in enumerate(parse_cards(hand)):
            card = sprites.card(face, _CARD, dim=place >= telling)
            tile.paste(card, (6 + place * (card.width + 2), 32))
        sheet.paste(tile, (_GAP + at % 3 * across, _GAP + at // 3 * down))
    return png(sheet)
