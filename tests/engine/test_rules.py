from dataclasses import replace

import pytest

from engine.chips import CHIP
from engine.errors import RuleError
from engine.rules import HOME, STAKES


@pytest.mark.parametrize(
    ("stakes", "rakes"),
    [
        ("1-2", {4.75: 0, 5: 0.5, 12: 0.75, 20: 1, 999: 1}),
        ("5-10", {19.75: 0, 20: 1, 30: 1.5, 40: 2, 50: 2.5, 60: 3, 999: 3}),
        ("10-20", {39.75: 0, 40: 1, 50: 1.5, 70: 2, 100: 3, 999: 3}),
    ],
)
def test_the_rake_rises_by_steps_to_its_most(stakes, rakes):
    rules = STAKES[stakes].rules(raked=True)
    assert {pot: rules.rake_on(pot * CHIP) / CHIP for pot in rakes} == rakes
    assert STAKES[stakes].rules().rake_on(999 * CHIP) == 0


@pytest.mark.parametrize(
    "change",
    [
        {"ante": -100},
        {"bring_in": 0},
        {"bring_in": 300},
        {"big_bet": 100},
        {"ante": 50},
        {"rake": ((2000, 100),)},
        {"spread": True, "big_bet": 10**9},
    ],
)
def test_stakes_that_cannot_be_played_are_refused(change):
    with pytest.raises(RuleError):
        replace(HOME, **change)
