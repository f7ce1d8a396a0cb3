"""Writes cards, hands and places in words."""

from collections.abc import Iterable, Sequence

from bot.render.card_names import HAND_NAMES, PLURALS, RANK_NAMES, SUIT_NAMES
from bot.render.language import _
from engine.cards import HIDDEN, RANKS, Card, rank_of, suit_of
from engine.chips import Chips
from engine.rankings import Category, Strength, category_of, ranking_of, ranks_of

_LABELS = [rank.replace("T", "10") for rank in RANKS]
_SUITS = [f"{suit}\N{VARIATION SELECTOR-15}" for suit in "♣♦♥♠"]  # asks the font for no emoji


def rank_label(card: Card) -> str:
    return _LABELS[rank_of(card)]


def cards(hand: Iterable[Card]) -> str:
    """In code style, where Discord keeps suits as text: the black emoji vanish on a dark theme."""
    faces = ("??" if card == HIDDEN else rank_label(card) + _SUITS[suit_of(card)] for card in hand)
    return f"`{' '.join(faces)}`"


def card_name(card: Card) -> str:
    rank, suit = RANK_NAMES[rank_of(card)](), SUIT_NAMES[suit_of(card)]()
    # Translators: a card: "king of spades".
    return _("{rank} of {suit}", rank=rank, suit=suit)


def hand_name(hand: Strength) -> str:
    """``pair of kings``, ``ace high``, ``8-6 low``."""
    ranks, category = ranks_of(hand), category_of(hand)
    if category is Category.HIGH_CARD and ranking_of(hand).low:
        # Translators: a lowball hand, by its two highest cards: "8-6 low".
        return _("{ranks} low", ranks="-".join(_LABELS[rank] for rank in ranks[:2]))
    if category in HAND_NAMES:
        return HAND_NAMES[category][ranks[0] - len(RANKS)]()
    first, second = (PLURALS[rank]() for rank in ranks[:2])
    if category is Category.TWO_PAIRS:
        return _("two pairs, {first} and {second}", first=first, second=second)
    return _("full house, {first} over {second}", first=first, second=second)


def hand_names(hands: Iterable[Strength]) -> str:
    """A hand that plays each way: ``ace high / 8-6 low``."""
    return " / ".join(dict.fromkeys(map(hand_name, hands)))


def beats(winner: Strength, loser: Strength) -> str:
    """``pair of kings beats pair of queens``, naming the card that decides between two alike."""
    hand, other = hand_name(winner), hand_name(loser)
    if hand != other:
        # Translators: both are names of hands.
        return _("{winner} beats {loser}", winner=hand, loser=other)
    kickers = zip(ranks_of(winner), ranks_of(loser), strict=True)
    own, theirs = (RANK_NAMES[it]() for it in next(pair for pair in kickers if pair[0] != pair[1]))
    # Translators: {winner} and {loser} are ranks, such as king.
    return _("{hand}, {winner} kicker beats {loser}", hand=hand, winner=own, loser=theirs)


def places(results: Sequence[Chips]) -> list[str]:
    """Numbers for results that come best first. Equal ones share a place."""
    first: dict[Chips, int] = {}
    # Escaped, or Discord would make a list of them and renumber it.
    return [f"{first.setdefault(net, at)}\\." for at, net in enumerate(results, start=1)]
