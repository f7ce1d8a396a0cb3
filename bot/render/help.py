"""How to play, on one screen."""

from bot.core.terms import Format, Terms
from bot.render import terms as terms_in_words
from bot.render.pictures import hand_ranks_picture
from bot.render.screen import FELT, Screen, lines, small

_HOW = """\
## Five-Card Stud
Make the best five-card hand, or get everybody else to fold.
1. Everyone antes, and gets one card face down and one face up. Only you see your hidden card.
2. The lowest up-card must **bring in**. The others **fold**, **call** or bet more.
3. Three more up-cards follow, each with a round of betting that the best cards showing open. \
With no bet to you, **check** for free.
4. The best hand still in takes the pot."""

_RANKS = (
    "Straight flush, four of a kind, full house, flush, straight, "
    "three of a kind, two pairs, one pair, high card."
)


def help_screen(terms: Terms | None, *, pictures: bool) -> Screen:
    return Screen.of(
        _HOW,
        "**The hands, best first**",
        hand_ranks_picture() if pictures else _RANKS,
        _this_table(terms) if terms else "`/stud open` starts a game in this channel.",
        small("Learn with a coach: `/stud practice`", "chips are play money"),
        accent=FELT,
    )


def _this_table(terms: Terms) -> str:
    rules = terms.rules
    if terms.format == Format.TOURNAMENT:
        described = "A tournament: the stakes rise until one player has every chip."
    else:
        described = terms_in_words.describe(terms)
    sizes = "The big bet starts in round 3, or in round 2 if a pair shows."
    return lines(
        "### This table",
        described,
        "A raise is at least as big as the one before." if rules.spread else sizes,
        "Three raises a round at most, unless it starts with two players.",
        "A beaten hand is mucked unseen." if rules.cardroom else "Every hand left is shown.",
    )
