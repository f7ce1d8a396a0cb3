"""Picks new tables for the players of a night or a tournament that has several."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from bot.tables.table import Seat, Table
from engine.rules import MAX_PLAYERS
from engine.tournament import moves

MAX_TABLES_LOST = 3
"""A night or a tournament replaces a table whose thread is lost, this many times."""


def seated(tables: Sequence[Table]) -> int:
    return sum(len(table.seats) for table in tables)


def all_on_show(tables: Sequence[Table]) -> bool:
    """Nobody is moved to even tables out until they are."""
    return all(it.channel_id and not it.unreachable for it in tables)


def to_even_out(table: Table, tables: Sequence[Table], rng: Random) -> list[tuple[Seat, Table]]:
    """Who should leave this table, and for which."""
    by_id = {it.id: it for it in tables}
    places = {it.id: [seat.place for seat in it.seats] for it in tables}
    return [(table.seat_at(place), by_id[to]) for place, to in moves(places, table.id, rng)]


def after_loss(
    seats: Sequence[Seat],
    others: list[Table],
    open_table: Callable[[], Table] | None,
    held_ahead_of: Callable[[Seat], int] = lambda seat: 0,
) -> Iterator[tuple[Seat, Table | None]]:
    """Pair each of a lost table's players with the emptiest table, or with None if all are full.

    Tables are opened until they all fit, if that is allowed. Move each before asking for the next.
    """
    needed = seated(others) + len(seats) + max(map(held_ahead_of, seats), default=0)
    while open_table and seats and needed > MAX_PLAYERS * len(others):
        others = [*others, open_table()]
    for seat in seats:
        fits = seated(others) + held_ahead_of(seat) < MAX_PLAYERS * len(others)
        yield seat, min(others, key=lambda it: len(it.seats)) if fits else None
