"""What the coach has to say, as plain values."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.cards import Card
from engine.chips import Chips
from engine.events import Move
from engine.rankings import Strength


class Reason(StrEnum):
    VALUE = "worse hands can call"
    DENY = "likely ahead, with cards to come"
    BUILD = "the hand wins more than its share"
    HIGH_HALF = "the high half is likely, and a fold wins both"
    LOW_HALF = "the low half is likely, and a fold wins both"
    SEMI_BLUFF = "they may fold, and the hand may improve"
    BLUFF = "better hands may fold"
    UNBEATABLE = "nothing beats the hand"
    LITTLE_RISK = "few hands are better, and a worse one may call by mistake"
    CHEAP = "the bring-in is the cheapest way on"
    TRAP = "a strong hand stays hidden"
    ONLY_BETTER_CALL = "only better hands would call a bet"
    FREE = "a check is free"
    PRICE = "the chance is worth the price"
    IMPLIED = "the chips still to come make up the price"
    OTHERS_TO_ACT = "the price is fair if those still to act call too"
    SIDE_POT = "there is a better chance at the side pot"
    CLOSE = "the chance and the price are close"
    BEATEN = "the hand cannot win"
    TOO_DEAR = "the chance is not worth the price"
    MORE_TO_PAY = "more bets may follow"
    BALANCE = "it keeps the play hard to read"
    NOT_YOUR_TURN = "It is not your turn."
    FOLDED = "You have folded, so wait for the next deal."
    OVER = "The deal is over."


class Sizing(StrEnum):
    """Why another size of bet was better."""

    WINS_MORE = "a bigger bet wins more from worse hands"
    FOLDS_MORE = "a bigger bet makes them fold more often"
    KEEPS_WORSE = "a smaller bet keeps worse hands in"
    LOSES_LESS = "a smaller bet loses less to a better hand"


class Outlook(NamedTuple):
    """A holding against the ranges that the others' cards and bets suggest.

    A chance is 0 or 1 only if no unseen card could change the result.
    """

    chance: float
    """Its share of the main pot, if all who are still in show down."""
    halves: tuple[float, ...]
    """The same for each of the game's rankings."""
    side_chance: float
    """Its share of the last side pot, or of the main pot if there is none."""
    ahead: float
    """The chance that it is the best hand so far. In a split game, for the less likely half."""
    pot_odds: float | None
    likely: tuple[Strength, ...]
    """For each ranking: more often than not, some rival has this or better so far."""
    read: Strength | None
    """The first of those that the betting, and not the up-cards alone, points to."""


@dataclass(frozen=True)
class Advice:
    equity: float
    """The chance of beating everyone still in, whatever they bet. A tie counts as its share."""
    pot_odds: float | None
    """The equity at which a call breaks even. None with nothing to call."""
    outs: tuple[Card, ...]
    move: Move | None
    """None when it is not this seat's turn."""
    reason: Reason
    outlook: Outlook | None
    """The chances given the betting, which the move rests on. None once the hand is over."""


@dataclass(frozen=True)
class Mistake:
    round: int
    cards: tuple[Card, ...]
    """The player's own, as they were then."""
    played: Move
    better: Move
    reason: Reason | Sizing
    """For the better move."""
    outlook: Outlook
    cost: Chips
    """On average, against sound players."""
