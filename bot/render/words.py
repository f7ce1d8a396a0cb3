"""Cards, hands, amounts, names and times, as the dealer says them."""

from collections.abc import Iterable, Sequence

from engine.cards import HIDDEN, RANKS, Card, rank_of, suit_of
from engine.chips import Chips
from engine.rankings import Category, Strength, category_of, ranking_of, ranks_of

RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")

_SUITS = [f"{suit}\N{VARIATION SELECTOR-15}" for suit in "♣♦♥♠"]  # asks the font for no emoji


def rank_label(card: Card) -> str:
    return RANKS[rank_of(card)].replace("T", "10")


def cards(hand: Iterable[Card]) -> str:
    """In code style, where Discord keeps suits as text: the black emoji vanish on a dark theme."""
    faces = ("??" if card == HIDDEN else rank_label(card) + _SUITS[suit_of(card)] for card in hand)
    return f"`{' '.join(faces)}`"


def card_name(card: Card) -> str:
    return f"{RANK_NAMES[rank_of(card)]} of {SUIT_NAMES[suit_of(card)]}"


def hand_name(hand: Strength) -> str:
    """``pair of kings``, ``ace high``."""
    ranks = [RANK_NAMES[rank] for rank in ranks_of(hand)]
    top, many = ranks[0], [rank + ("es" if rank == "six" else "s") for rank in ranks]
    match category_of(hand):
        case Category.HIGH_CARD if ranking_of(hand).low:
            return "-".join(RANKS[rank] for rank in ranks_of(hand)[:2]).replace("T", "10") + " low"
        case Category.HIGH_CARD:
            return f"{top} high"
        case Category.PAIR:
            return f"pair of {many[0]}"
        case Category.FOUR_STRAIGHT:
            return f"{top}-high four-straight"
        case Category.FOUR_FLUSH:
            return f"{top}-high four-flush"
        case Category.TWO_PAIRS:
            return f"two pairs, {many[0]} and {many[1]}"
        case Category.TRIPS:
            return f"three {many[0]}"
        case Category.STRAIGHT:
            return f"{top}-high straight"
        case Category.FLUSH:
            return f"{top}-high flush"
        case Category.FULL_HOUSE:
            return f"full house, {many[0]} over {many[1]}"
        case Category.QUADS:
            return f"four {many[0]}"
        case Category.STRAIGHT_FLUSH:
            return "royal flush" if top == "ace" else f"{top}-high straight flush"


def hand_names(hands: Iterable[Strength]) -> str:
    """A hand that plays each way: ``ace high / 8-6 low``."""
    return " / ".join(dict.fromkeys(map(hand_name, hands)))


def beats(winner: Strength, loser: Strength) -> str:
    """``pair of kings beats pair of queens``, naming the kicker where that decides."""
    if hand_name(winner) != hand_name(loser):
        return f"{hand_name(winner)} beats {hand_name(loser)}"
    kickers = zip(ranks_of(winner), ranks_of(loser), strict=True)
    high, low = next(pair for pair in kickers if pair[0] != pair[1])
    return f"{hand_name(winner)}, {RANK_NAMES[high]} kicker beats {RANK_NAMES[low]}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def ordinal(number: int) -> str:
    ending = (
        "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{ending}"


def places(results: Sequence[Chips]) -> list[str]:
    """Numbers for results that come best first. Equal ones share a place."""
    first: dict[Chips, int] = {}
    # Escaped, or Discord would make a list of them and renumber it.
    return [f"{first.setdefault(net, at)}\\." for at, net in enumerate(results, start=1)]
