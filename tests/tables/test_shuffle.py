"""The decks that a table deals, under a seeded generator."""

from collections import Counter
from itertools import pairwise
from math import sqrt
from random import Random

from bot.tables import dealing
from bot.tables.table import Table

DEALS = 5200


def deviations(counts, cells, mean):
    """How far chi-squared lies from its mean, in standard deviations."""
    expected = counts.total() / cells
    chi_squared = sum(seen**2 for seen in counts.values()) / expected - counts.total()
    return abs(chi_squared - mean) / sqrt(2 * mean)


def bias(decks):
    places = Counter(pair for deck in decks for pair in enumerate(deck))
    neighbours = Counter(pair for deck in decks for pair in pairwise(deck))
    # The means allow for each card lying exactly once in each deck.
    return deviations(places, 52 * 52, 52 * 51), deviations(neighbours, 52 * 51, 51 * 51)


def deal_many(tx, table_id):
    table, decks = tx.get(Table, table_id), []
    dealing.start(tx, table)
    for _ in range(DEALS):
        dealing.start_deal(tx, table)
        decks.append(table.deal.deck)
        dealing.void_deal(tx, table)
    return decks


async def test_every_card_is_as_likely_in_every_place_and_after_every_other(books):
    decks = await books.run(deal_many, await books.open_table("Alice", "Bob"))
    assert all(sorted(deck) == list(range(52)) for deck in decks)
    assert len(set(map(tuple, decks))) == DEALS
    assert max(bias(decks)) < 3.5


def test_the_measure_catches_the_classic_faulty_shuffle():
    rng, decks = Random(1), [list(range(52)) for _ in range(DEALS)]
    for deck in decks:
        for at in range(52):
            other = rng.randrange(52)
            deck[at], deck[other] = deck[other], deck[at]
    assert max(bias(decks)) > 10
