"""Places round a table, numbered clockwise, and the dealer's rotation."""

from collections.abc import Collection
from random import Random

from engine.rules import MAX_PLAYERS


def free_place(taken: Collection[int]) -> int | None:
    return next((place for place in range(MAX_PLAYERS) if place not in taken), None)


def next_dealer(places: Collection[int], dealer: int | None, rng: Random) -> int:
    """The first dealer is drawn by lot; then the role moves one occupied place to the left."""
    return rng.choice(sorted(places)) if dealer is None else dealing_order(places, dealer)[0]


def dealing_order(places: Collection[int], dealer: int) -> list[int]:
    """From the dealer's left, round to the dealer."""
    return sorted(places, key=lambda place: (place <= dealer, place))
