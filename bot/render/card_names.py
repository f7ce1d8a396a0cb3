"""The names of ranks, suits and hands.

A hand that is named after one rank is a whole phrase, so that its words can agree with that rank.
Each list ends at the ace.
"""

from bot.render.language import N_
from engine.rankings import Category

# fmt: off
RANK_NAMES = (
    # Translators: these and the next are ranks of cards.
    N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight"), N_("nine"),
    N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace"),
)
PLURALS = (
    N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"), N_("sevens"), N_("eights"),
    N_("nines"), N_("tens"), N_("jacks"), N_("queens"), N_("kings"), N_("aces"),
)
SUIT_NAMES = (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades"))
HAND_NAMES = {
    Category.HIGH_CARD: (
        N_("two high"), N_("three high"), N_("four high"), N_("five high"), N_("six high"),
        N_("seven high"), N_("eight high"), N_("nine high"), N_("ten high"), N_("jack high"),
        N_("queen high"), N_("king high"), N_("ace high"),
    ),
    Category.PAIR: (
        N_("pair of twos"), N_("pair of threes"), N_("pair of fours"), N_("pair of fives"),
        N_("pair of sixes"), N_("pair of sevens"), N_("pair of eights"), N_("pair of nines"),
        N_("pair of tens"), N_("pair of jacks"), N_("pair of queens"), N_("pair of kings"),
        N_("pair of aces"),
    ),
    Category.FOUR_STRAIGHT: (
        N_("four-high four-straight"), N_("five-high four-straight"), N_("six-high four-straight"),
        N_("seven-high four-straight"), N_("eight-high four-straight"),
        N_("nine-high four-straight"), N_("ten-high four-straight"), N_("jack-high four-straight"),
        N_("queen-high four-straight"), N_("king-high four-straight"), N_("ace-high four-straight"),
    ),
    Category.FOUR_FLUSH: (
        N_("five-high four-flush"), N_("six-high four-flush"), N_("seven-high four-flush"),
        N_("eight-high four-flush"), N_("nine-high four-flush"), N_("ten-high four-flush"),
        N_("jack-high four-flush"), N_("queen-high four-flush"), N_("king-high four-flush"),
        N_("ace-high four-flush"),
    ),
    Category.TRIPS: (
        N_("three twos"), N_("three threes"), N_("three fours"), N_("three fives"),
        N_("three sixes"), N_("three sevens"), N_("three eights"), N_("three nines"),
        N_("three tens"), N_("three jacks"), N_("three queens"), N_("three kings"),
        N_("three aces"),
    ),
    Category.STRAIGHT: (
        N_("five-high straight"), N_("six-high straight"), N_("seven-high straight"),
        N_("eight-high straight"), N_("nine-high straight"), N_("ten-high straight"),
        N_("jack-high straight"), N_("queen-high straight"), N_("king-high straight"),
        N_("ace-high straight"),
    ),
    Category.FLUSH: (
        N_("seven-high flush"), N_("eight-high flush"), N_("nine-high flush"), N_("ten-high flush"),
        N_("jack-high flush"), N_("queen-high flush"), N_("king-high flush"), N_("ace-high flush"),
    ),
    Category.QUADS: (
        N_("four twos"), N_("four threes"), N_("four fours"), N_("four fives"), N_("four sixes"),
        N_("four sevens"), N_("four eights"), N_("four nines"), N_("four tens"), N_("four jacks"),
        N_("four queens"), N_("four kings"), N_("four aces"),
    ),
    Category.STRAIGHT_FLUSH: (
        N_("five-high straight flush"), N_("six-high straight flush"),
        N_("seven-high straight flush"), N_("eight-high straight flush"),
        N_("nine-high straight flush"), N_("ten-high straight flush"),
        N_("jack-high straight flush"), N_("queen-high straight flush"),
        N_("king-high straight flush"), N_("royal flush"),
    ),
}
# fmt: on
