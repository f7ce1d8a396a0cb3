from itertools import count, islice, product
from math import ceil
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.tournament import draw_seats, moves


def seated(sizes):
    players = count()
    return {table: list(islice(players, size)) for table, size in enumerate(sizes)}


def settle(tables, order, rng):
    """Let each table finish one deal. Gives the players who moved."""
    moved = []
    for idle in order:
        for player, to in moves(tables, idle, rng):
            assert to != idle and 0 < len(tables[to]) < 8
            tables[idle].remove(player)
            tables[to].append(player)
            moved.append(player)
    return moved


def assert_balanced(tables, field):
    sizes = [len(players) for players in tables if players]
    assert sorted(player for players in tables for player in players) == list(range(field))
    assert len(sizes) == ceil(field / 8)
    assert max(sizes) <= min(8, min(sizes) + 1)


def check(sizes, order):
    tables, field, rng = seated(sizes), sum(sizes), Random(0)
    moved = settle(tables, order, rng)
    assert_balanced(tables.values(), field)
    assert settle(tables, order, rng) == []
    surplus = len(sizes) - ceil(field / 8)
    if surplus <= 1:
        assert len(set(moved)) == len(moved)
    if not surplus:
        even = sorted(len(players) for players in tables.values())
        fewest = sum(max(0, a - b) for a, b in zip(sorted(sizes), even, strict=True))
        assert len(moved) == fewest


def test_any_field_is_drawn_into_the_fewest_even_tables():
    for field in range(2, 65):
        assert_balanced(draw_seats(range(field), Random(field)), field)


def test_the_draw_is_by_lot():
    assert {draw_seats(range(9), Random(seed))[0][0] for seed in range(80)} == set(range(9))


def test_up_to_four_tables_balance_in_one_pass_without_needless_moves():
    for tables in range(1, 5):
        for sizes in product(range(1, 9), repeat=tables):
            check(sizes, range(tables))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.integers(1, 8) | st.integers(6, 8), min_size=5, max_size=8))
def test_more_tables_do_too(sizes):
    check(sizes, range(len(sizes)))


def test_the_idle_table_breaks_once_the_field_fits_without_it():
    assert sorted(moves(seated([5, 3]), 1, Random(0))) == [(5, 0), (6, 0), (7, 0)]


def test_nobody_is_sent_to_a_table_that_has_closed():
    assert [to for _, to in moves(seated([0, 8, 4]), 1, Random(0))] == [2, 2]
    assert moves(seated([0, 8]), 0, Random(0)) == []


def test_a_late_entrant_at_a_new_table_gets_company():
    assert [to for _, to in moves(seated([8, 8, 1]), 0, Random(0))] == [2, 2]
