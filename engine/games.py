"""The games. Each is one row: who opens, which cards are up, and the rankings that share a pot."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Self

from engine.cards import HIDDEN, Card
from engine.rankings import HIGH, LOW, SOKO, Ranking, Strength

UNKNOWN: Strength = -1
"""The strength of a hand with a hidden card: it loses to any known one."""


class Game(StrEnum):
    """The value is the game's key in hand files and in the database."""

    # key, highest card brings in, up-cards, open pair, rankings
    CLASSIC = "classic", False, 4, True, (HIGH,)
    HIGH_CARD = "high-card", True, 4, True, (HIGH,)
    LAST_DOWN = "last-down", False, 3, True, (HIGH,)
    LOWBALL = "lowball", True, 4, False, (LOW,)
    HIGH_LOW = "high-low", False, 4, False, (HIGH, LOW)
    SOKO = "soko", True, 4, True, (SOKO,)

    highest_brings_in: bool
    up_cards: int
    """How many follow the first hole card. Any card after them is dealt down."""
    open_pair: bool
    """Whether a pair showing in the second round allows the big bet."""
    rankings: tuple[Ranking, ...]
    """Each takes an equal part of a pot. The first also ranks the up-cards, for who opens."""

    def __new__(cls, key: str, *row: Any) -> Self:
        game = str.__new__(cls, key)
        game._value_ = key
        game.highest_brings_in, game.up_cards, game.open_pair, game.rankings = row
        return game

    def is_up(self, place: int) -> bool:
        """Whether a hand's card is dealt face up. The first card is at place 0."""
        return 0 < place <= self.up_cards

    def up(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return cards[1 : 1 + self.up_cards]

    def holes(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return cards[:1] + cards[1 + self.up_cards :]

    def hide(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """A hand as the other players see it."""
        return tuple([card if self.is_up(at) else HIDDEN for at, card in enumerate(cards)])

    def strengths(self, cards: Sequence[Card]) -> tuple[Strength, ...]:
        """One to five cards as the game reads them: a strength for each of its rankings."""
        if HIDDEN in cards:
            return (UNKNOWN,) * len(self.rankings)
        return tuple([ranking.strength(cards) for ranking in self.rankings])

    def bring_in_seat(self, up_cards: Sequence[Card]) -> int:
        """Who must open the first round, given each seat's up-card."""
        heights, opener = self.rankings[0].heights, up_cards[0]
        for card in up_cards:
            if (heights[card] > heights[opener]) == self.highest_brings_in:
                opener = card
        return up_cards.index(opener)

    def best_board(self, boards: Sequence[Sequence[Card]], *, by_suit: bool) -> int:
        """Which of these boards opens a later round. A tie goes by suit, or else to the first."""
        ranking = self.rankings[0]
        best, tied = UNKNOWN, [0]
        for at, board in enumerate(boards):
            if (strength := ranking.strength(board)) > best:
                best, tied = strength, [at]
            elif strength == best:
                tied.append(at)
        if not by_suit or len(tied) == 1:
            return tied[0]
        tops = {}
        for at in tied:
            tops[max(map(ranking.heights.__getitem__, boards[at]))] = at
        return tops[min(tops) if ranking.low else max(tops)]
