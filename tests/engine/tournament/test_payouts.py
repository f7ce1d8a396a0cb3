from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import Phase, given, settings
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
from engine.tournament.payouts import cash_out

seeded = settings(derandomize=True, deadline=None, phases=[Phase.generate])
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


@pytest.mark.parametrize(
    ("entrants", "places"), [(2, 1), (4, 1), (5, 2), (7, 2), (8, 3), (15, 3), (16, 4), (64, 9)]
)
def test_a_larger_field_pays_more_places(entrants, places):
    assert paid_places(entrants) == places


def test_a_host_may_choose_the_percentages_and_too_few_entrants_share_the_rest():
    assert prizes(10_000, 9, CHIP, (70, 30)) == (7000, 3000)
    assert [left for left in range(1, 10) if on_the_bubble(left, 9, (70, 30))] == [3]
    assert prizes(8000, 2, CHIP, (50, 30, 20)) == (5000, 3000)


def test_odd_chips_go_to_the_places_that_rounding_cost_most_and_a_part_of_one_to_the_first():
    assert prizes(900, 9, CHIP) == (400, 300, 200)  # of 4.5, 2.7 and 1.8
    assert prizes(1025, 9, CHIP) == (525, 300, 200)


def test_cancelling_pays_what_each_stack_would_win_on_average():
    # The three win first place 60%, 30% and 10% of the time.
    assert share_on_cancel((100_000,), {1: 10, 2: 60, 3: 30}) == {1: 10_000, 2: 60_000, 3: 30_000}
    assert share_on_cancel((7000, 3000), {1: 1, 2: 3}) == {1: 4000, 2: 6000}
    assert share_on_cancel((3, 0), {1: 1, 2: 2}, chip=1) == {1: 1, 2: 2}
    assert share_on_cancel((0, 0), {1: 1, 2: 3}) == {1: 0, 2: 0}
    assert share_on_cancel((100,), {1: 1, 2: 3}) == {1: 0, 2: 100}
    assert share_on_cancel((125,), {1: 1, 2: 3}) == {1: 0, 2: 125}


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


@pytest.mark.parametrize(
    ("unpaid", "stacks"),
    [
        ((500_000, 300_000, 200_000), {1: 70, 2: 20, 3: 9, 4: 1}),
        ((650_000, 350_000), {1: 1, 2: 1, 3: 900, 4: 40}),
        ((500_000, 300_000, 200_000), {1: 30, 2: 60, 3: 10}),
        ((700_000, 300_000), {1: 1, 2: 3}),
    ],
)
def test_cashing_a_player_out_leaves_everybody_worth_what_they_were(unpaid, stacks):
    refit, before = cash_out(unpaid, stacks, 1, chip=1), average_prizes(unpaid, stacks)
    after = average_prizes(refit.prizes, {it: stacks[it] for it in stacks if it != 1})
    assert sum(refit.prizes) + sum(refit.owed.values()) == sum(unpaid)
    assert all(abs(refit.owed[it] + after.get(it, 0) - before[it]) < 2 for it in stacks)
    assert min(refit.owed.values()) == 0


def test_after_a_cash_out_each_prize_is_what_its_place_would_have_won_on_average():
    # Among even stacks, the leaver beats the best of the other two one time in three.
    even = dict.fromkeys((1, 2, 3), 50)
    assert cash_out((900, 600, 300), even, 1) == ((800, 400), {1: 600, 2: 0, 3: 0})
    assert cash_out((9, 6), even, 1, chip=1) == ((8, 2), {1: 5, 2: 0, 3: 0})
    assert cash_out((0, 0, 0), even, 1) == ((0, 0), {1: 0, 2: 0, 3: 0})
    assert cash_out((0,), even, 1).prizes == (0,)


def test_a_full_field_with_even_stacks_gets_its_fees_back():
    fee = 1_000_000 * CHIP
    shares = share_on_cancel(prizes(64 * fee, 64, CHIP), dict.fromkeys(range(64), 500))
    assert set(shares.values()) == {fee}


@pytest.mark.parametrize("stacks", [{1: 100, 2: 100}, {1: 100, 2: 100, 3: 0}])
def test_a_prize_with_nobody_to_win_it_is_a_bug(stacks):
    with pytest.raises(ValueError, match=r"^each unpaid prize needs a player"):
        share_on_cancel((500, 300, 200), stacks)
