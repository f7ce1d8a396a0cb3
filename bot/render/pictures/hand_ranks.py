"""Draws the kinds of hand in a ranking, for someone who has never played."""

from functools import cache

from bot.render.language import N_, _, listing
from bot.render.pictures import sprites
from bot.render.pictures.lettering import label
from bot.render.pictures.paint import FELT, GOLD, PANEL, WHITE, WIDTH, canvas, file_name, png
from bot.render.screen import Picture
from engine.rankings import Category, Ranking

KINDS = {
    # The name, what it means, and how many of an example's cards make it what it is.
    Category.STRAIGHT_FLUSH: (N_("Straight flush"), N_("five in a row, of one suit"), 5),
    Category.QUADS: (N_("Four of a kind"), N_("four of one rank"), 4),
    Category.FULL_HOUSE: (N_("Full house"), N_("three of a kind and a pair"), 5),
    Category.FLUSH: (N_("Flush"), N_("five of one suit"), 5),
    Category.STRAIGHT: (N_("Straight"), N_("five in a row"), 5),
    Category.TRIPS: (N_("Three of a kind"), N_("three of one rank"), 3),
    Category.TWO_PAIRS: (N_("Two pairs"), N_("two of one rank and two of another"), 4),
    Category.FOUR_FLUSH: (N_("Four-flush"), N_("four of one suit"), 4),
    Category.FOUR_STRAIGHT: (N_("Four-straight"), N_("four in a row"), 4),
    Category.PAIR: (N_("One pair"), N_("two of one rank"), 2),
    Category.HIGH_CARD: (N_("High card"), N_("none of these"), 1),
}
_NO_PAIR = N_("No pair"), N_("five different ranks, the lower the better"), 5

_GAP = 4
_CARD = (36, 48)
_PANEL = (195, 86)
_TEXT = 20

_Row = tuple[str, tuple[int, ...], int]


def hand_ranks_picture(ranking: Ranking) -> Picture:
    kinds = _kinds(ranking)
    told = " ".join(f"{name}: {meaning}." for name, meaning, *__ in kinds)
    hands = ranking.categories.values()
    rows = tuple((name, hand, n) for (name, __, n), hand in zip(kinds, hands, strict=True))
    alt = _("The hands, from the best down. {hands}", hands=told)
    return Picture(file_name("hand-ranks", ascii(rows).encode()), alt, lambda: _draw(rows))


def hand_ranks_text(ranking: Ranking) -> str:
    return listing(kind[0] for kind in _kinds(ranking))


def _kinds(ranking: Ranking) -> list[tuple[str, str, int]]:
    kinds = KINDS | {Category.HIGH_CARD: _NO_PAIR} if ranking.low else KINDS
    return [
        (name(), meaning(), n) for name, meaning, n in map(kinds.__getitem__, ranking.categories)
    ]


@cache
def _draw(rows: tuple[_Row, ...]) -> bytes:
    across, down = (side + _GAP for side in _PANEL)
    image = canvas((WIDTH, _GAP + -(-len(rows) // 3) * down), FELT)
    for at, (name, hand, telling) in enumerate(rows):
        tile, place = canvas(_PANEL, PANEL), label((str(at + 1),), 40, GOLD, _TEXT)
        tile.paste(place, (6, 3))
        tile.paste(label((name,), 182 - place.width, WHITE, _TEXT), (10 + place.width, 3))
        for n, face in enumerate(hand):
            sprites.place(tile, sprites.card(face, _CARD, dim=n >= telling), 5 + n * 37, 32)
        sprites.place(image, tile, _GAP + at % 3 * across, _GAP + at // 3 * down)
    return png(image)
