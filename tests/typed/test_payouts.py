import pytest

from bot.typed.payouts import read_payouts
from engine.chips import CHIP
from engine.tournament import prizes


@pytest.mark.parametrize(
    ("won", "texts"),
    [
        ([400] * 3, ["33/33/33", "33.3 33.3 33.3", "33.33%, 33.33%, 33.34%", "1/3 1/3 1/3"]),
        ([400] * 3, ["33⅓/33⅓/33⅓", "33 1/3, 33 1/3, 33 1/3", "a third, a third and a third"]),
        ([600, 300, 150, 150], ["50/25/12.5/12.5", "50,25,12.5,12.5", "50; 25; 12,5; 12,5"]),
        ([600, 360, 240], ["50,30,20", "50-30-20", "1st 50%, 2nd 30%, 3rd 20%"]),
        ([800, 400], ["66/33", "66.67/33.33", "2/3 and 1/3", "two thirds, one third"]),
        ([804, 396], ["67/33"]),
        ([1200], ["100%", "winner takes it all"]),
    ],
)
def test_a_pool_is_shared_as_typed(won, texts):
    for text in texts:
        assert [it // CHIP for it in prizes(1200 * CHIP, 8, CHIP, read_payouts(text))] == won, text


@pytest.mark.parametrize(
    "text", ["50/30/19", "60/30/20", "50/49", "99", "30/70", "100/0", "1/0", "", "5/" * 20, "٥٠/٥٠"]
)
def test_shares_that_rise_or_are_not_the_whole_pool_are_not_read(text):
    assert read_payouts(text) is None
