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

_GAP = 6
_CARD = (52, 66)
_PANEL = (291, 104)


def hand_ranks_picture() -> Picture:
    told = " ".join(f"{name}: {meaning}." for name, meaning, _, _ in EXAMPLES)
    return Picture("hand-ranks.png", f"Poker hands, from the best down. {told}", _draw)


@cache
def _draw() -> bytes:
    size = (194, 84)
    card = (34, 46)
    sheet = canvas((WIDTH, 3 * 88 + 4), FELT)
    for at, (name, _, hand, telling) in enumerate(EXAMPLES):
        tile = sprites.panel(size).copy()
        tile.paste(label((f"{at + 1}",), 20, GOLD), (6, 2))
        tile.paste(label((name,), 168, WHITE), (24, 2))
        for place, face in enumerate(parse_cards(hand)):
            tile.paste(sprites.card(face, card, dim=place >= telling), (7 + place * 36, 31))
        sheet.paste(tile, (5 + at % 3 * 198, 4 + at // 3 * 88))
    return png(sheet)
