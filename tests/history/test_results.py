from itertools import accumulate
from random import Random

import pytest

from bot.history import results
from bot.storage.deals import Nets
from bot.storage.members import Member
from bot.storage.sittings import Sitting


@pytest.mark.parametrize(("deals", "stride"), [(0, 1), (10, 1), (11, 2), (40, 4), (41, 5)])
def test_a_long_games_curves_are_kept_short_and_true_at_each_step(monkeypatch, deals, stride):
    monkeypatch.setattr(results, "MAX_POINTS", 20)
    wins = [Random(deal).randint(-9, 9) for deal in range(deals)]
    nets = [
        (3 * at, who, sign * it) for at, it in enumerate(wins) for who, sign in ((1, 1), (2, -1))
    ]
    found = results.tally(
        [Sitting(Member(it, it, "", ""), 0, 0) for it in (1, 2)], Nets(*zip(*nets, strict=True))
    )
    exact, line = list(accumulate(wins)), found.by_deal()[0]
    assert (found.stride, len(line), line[-1:]) == (stride, deals, exact[-1:])
    assert line[stride - 1 :: stride] == exact[stride - 1 :: stride]
    assert sum(map(len, found.curves)) <= 20
