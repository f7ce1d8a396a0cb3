from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chips import CHIP, QUARTER
from engine.tournament import (
    on_the_bubble,
    paid_places,
    prizes,
    rank_busts,
    share_on_cancel,
    share_prizes,
)

seeded = settings(derandomize=True, deadline=None)
ENTRANTS = st.integers(2, 64)
POOLS = st.integers(0, 30) | st.integers(0, 10**9)


def stacks_of(most):
    amounts = st.integers(1, 3) | st.integers(1, 640_000)
    return st.lists(amounts, min_size=1, max_size=most).map(lambda found: dict(enumerate(found)))


@seeded
@given(POOLS, ENTRANTS, st.sampled_from([CHIP, QUARTER]))
def test_prizes_add_up_to_the_pool_and_never_rise_with_the_place(quarters, entrants, chip):
    paid = prizes(quarters * QUARTER, entrants, chip)
    assert sum(paid) == quarters * QUARTER
    assert list(paid) == sorted(paid, reverse=True)
    assert len(paid) == paid_places(entrants) < entrants
    assert all(prize % chip == 0 for prize in paid[1:])


def test_nine_players_pay_three_places():
    assert prizes(9000, 9, CHIP) == (4500, 2700, 1800)
    assert prizes(0, 9, CHIP) == (0, 0, 0)
    assert [left for left in range(1, 10) if on_the_bubble(left, 9)] == [4]


def test_players_who_bust_together_rank_by_their_starting_stacks():
    places = rank_busts({1: 50, 2: 900, 3: 200, 4: 200}, left=1)
    assert places == {2: range(2, 3), 3: range(3, 5), 4: range(3, 5), 1: range(5, 6)}
    assert share_prizes(places, (5000, 3000, 2100)) == {2: 3000, 3: 1100, 4: 1000, 1: 0}


@seeded
@given(stacks_of(7), st.integers(1, 10), POOLS, ENTRANTS)
def test_busted_players_win_exactly_the_prizes_of_their_places(stacks, left, pool, entrants):
    paid = prizes(pool * CHIP, entrants, CHIP)
    won = share_prizes(rank_busts(stacks, left), paid)
    assert sum(won.values()) == sum(paid[left : left + len(stacks)])
    for one, other in permutations(stacks, 2):
        if stacks[one] >= stacks[other]:
            assert won[one] >= won[other] - CHIP * (stacks[one] == stacks[other])


def average_prizes(unpaid, stacks):
    """By listing every order in which the places could be drawn."""
    worth = dict.fromkeys(stacks, 0)
    for order in permutations(stacks, len(unpaid)):
        chance, tickets = 1, sum(stacks.values())
        for player in order:
            chance *= Fraction(stacks[player], tickets)
            tickets -= stacks[player]
        for player, prize in zip(order, unpaid, strict=True):
            worth[player] += chance * prize
    return worth


@seeded
@given(stacks_of(5), POOLS, ENTRANTS)
def test_nobody_gains_a_whole_chip_by_cancelling(stacks, pool, entrants):
    unpaid = prizes(pool * CHIP, entrants, CHIP)[: len(stacks)]
    shares, worth = share_on_cancel(unpaid, stacks), average_prizes(unpaid, stacks)
    assert all(abs(shares[player] - worth[player]) < CHIP for player in stacks)


@settings(seeded, max_examples=40)
@given(stacks_of(64), POOLS, ENTRANTS)
def test_cancelling_shares_every_chip_in_the_order_of_the_stacks(stacks, pool, entrants):
    unpaid = prizes(pool * CHIP, entrants, CHIP)[: len(stacks)]
    shares = share_on_cancel(unpaid, stacks)
    assert sum(shares.values()) == sum(unpaid)
    assured = unpaid[-1] if len(unpaid) == len(stacks) else 0
    assert all(assured <= share <= unpaid[0] and share % CHIP == 0 for share in shares.values())
    for one, other in permutations(stacks, 2):
        assert stacks[one] <= stacks[other] or shares[one] >= shares[other]


def test_a_full_field_with_even_stacks_gets_its_fees_back():
    fee = 1_000_000 * CHIP
    shares = share_on_cancel(prizes(64 * fee, 64, CHIP), dict.fromkeys(range(64), 500))
    assert set(shares.values()) == {fee}


def test_a_prize_with_nobody_to_win_it_is_a_bug():
    with pytest.raises(ValueError, match="needs a player"):
        share_on_cancel((500, 300, 200), {1: 100, 2: 100})
