"""Seating a field at the fewest tables, with sizes within one of each other."""

from collections.abc import Mapping, Sequence
from math import ceil
from random import Random

from engine.rules import MAX_PLAYERS


def draw_seats(players: Sequence[int], rng: Random) -> list[list[int]]:
    """Each table's players, in seat order, by lot."""
    drawn, tables = rng.sample(players, len(players)), _tables_for(len(players))
    return [drawn[table::tables] for table in range(tables)]


def moves(tables: Mapping[int, Sequence[int]], idle: int, rng: Random) -> list[tuple[int, int]]:
    """Who leaves table ``idle``, which is between deals, and for which table. Chosen by lot.

    ``tables`` counts players on their way to a table as at it. An empty table is closed.
    """
    sizes = {table: len(players) for table, players in tables.items() if players and table != idle}
    here = len(tables[idle])
    field = here + sum(sizes.values())
    needed = _tables_for(field)
    if len(sizes) >= needed:
        # Fill only the fullest tables, as any others are to break too.
        sizes = dict(sorted(sizes.items(), key=lambda item: -item[1])[:needed])
        staying = 0
    else:
        # Going below its share would only draw players back from a fuller table.
        share, spare = divmod(field, needed)
        staying = share + (sum(size >= here for size in sizes.values()) < spare)
    made = []
    for player in rng.sample(tables[idle], max(0, here - staying)):
        smallest = min(sizes, key=sizes.__getitem__)
        sizes[smallest] += 1
        made.append((player, smallest))
    return made


def _tables_for(players: int) -> int:
    return ceil(players / MAX_PLAYERS)
