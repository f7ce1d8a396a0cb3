from random import Random

import pytest

from engine.chips import CHIP
from engine.tournament import cash_out, prizes, worth
from tests.worth import by_lot


@pytest.mark.parametrize("seed", range(25))
def test_a_cash_out_leaves_everybody_worth_what_they_were(seed):
    rng = Random(seed)
    stacks = {it: rng.choice([1, 30, 100, 900]) * CHIP for it in range(rng.randint(2, 7))}
    unpaid = prizes(10_000 * CHIP, rng.choice([4, 6, 9, 40]), CHIP)[: len(stacks)]
    before, refit = by_lot(unpaid, stacks), cash_out(unpaid, stacks, 0)
    assert worth(unpaid, stacks) == pytest.approx(before)
    del stacks[0]
    after = by_lot(refit.prizes, stacks)
    assert sum(refit.prizes) + sum(refit.owed.values()) == sum(unpaid)
    assert min(*refit.prizes, *refit.owed.values()) >= 0 and len(refit.prizes) <= len(stacks)
    assert {it: owed + after.get(it, 0) for it, owed in refit.owed.items()} == pytest.approx(
        before, abs=2 * CHIP
    )


def test_equal_stacks_play_on_for_all_that_is_left():
    refit = cash_out([650 * CHIP, 350 * CHIP], dict.fromkeys(range(5), 100), 4)
    assert refit.owed == {0: 0, 1: 0, 2: 0, 3: 0, 4: 200 * CHIP}
    assert refit.prizes == (590 * CHIP, 210 * CHIP)


def test_a_stack_in_a_free_tournament_is_worth_nothing():
    assert cash_out([0, 0], {1: 5, 2: 9}, 1) == ((0,), {1: 0, 2: 0})
