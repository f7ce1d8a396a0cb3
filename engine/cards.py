"""Cards are the numbers 0 to 51, ordered by rank and then by suit, as the bring-in needs."""

from engine.errors import RuleError

Card = int

RANKS = "23456789TJQKA"
SUITS = "cdhs"
PACK: tuple[Card, ...] = tuple(range(52))
HIDDEN: Card = 52
"""Stands for a hole card that the reader may not see."""

_CODES = (*(rank + suit for rank in RANKS for suit in SUITS), "??")
_CARDS = {code.lower(): card for card, code in enumerate(_CODES)}


def rank_of(card: Card) -> int:
    """0 for a two, up to 12 for an ace."""
    return card >> 2


def suit_of(card: Card) -> int:
    """0 to 3: clubs, diamonds, hearts, spades."""
    return card & 3


def format_cards(*cards: Card) -> str:
    return "".join(_CODES[card] for card in cards)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read ``Kh9c``; ``??`` is a hidden card."""
    codes = text.lower().replace("10", "t")
    try:
        return tuple(_CARDS[codes[at : at + 2]] for at in range(0, len(codes), 2))
    except KeyError:
        raise RuleError(f"{text} is not a list of cards such as Kh9c") from None
