import pytest

from engine.errors import RuleError
from tests.engine.deals import written

THREE = ["d dh p1 Kh2c", "d dh p2 QcQh", "d dh p3 8sTd"]
"""p1 brings in."""
FULL = (100, 100, 100)
POT, NO_LIMIT = {"_limit": '"pot"'}, {"_limit": '"none"'}
TEN_TWENTY = {"bring_in": 2, "small_bet": 10, "big_bet": 20}


def after(moves, stacks=FULL, **fields):
    return written([*THREE, *filter(None, moves.split(", "))], stacks, **fields)


@pytest.mark.parametrize(
    ("moves", "stacks", "fields", "cause"),
    [
        ("p1 f", FULL, {}, "the bring-in is owed"),
        ("p1 pb, p2 pb", FULL, {}, "no bring-in is owed"),
        ("p1 pb, p2 ap", FULL, {}, "protection needs cardroom rules and chips in the pot"),
        ("p1 cbr 3", FULL, {}, "that is not a size on offer"),
        ("p1 cbr 99", FULL, {}, "that is not a size on offer"),
        ("p1 cbr 100", FULL, {}, "the stack does not cover that"),
        ("p1 pb, p2 cbr 2, p3 cc, p1 cbr 99", FULL, {}, "that is not a size on offer"),
        ("p1 cbr 2, p2 cbr 4", (3, 100, 3), {}, "nobody could answer a bet"),
        (
            "p1 cbr 2, p2 cbr 4, p3 cbr 6, p1 cbr 8, p2 cbr 10",
            FULL,
            {},
            "the cap of three raises is reached",
        ),
        (
            "p1 cbr 10, p2 cbr 14, p3 cc, p1 cbr 20",
            (100, 15, 100),
            TEN_TWENTY,
            "an all-in for under half a bet does not reopen raising",
        ),
        (
            "p1 cbr 10, p2 cbr 19, p3 cc, p1 cbr 50",
            (100, 20, 100),
            NO_LIMIT,
            "an all-in for less than a full raise does not reopen raising",
        ),
        ("p1 cbr 10, p2 cbr 19", FULL, NO_LIMIT, "that is too small a bet or raise"),
        (
            "p1 cbr 10, p2 cbr 20, p3 cc, p1 cbr 29",
            FULL,
            NO_LIMIT,
            "that is too small a bet or raise",
        ),
        ("p1 cbr 4", FULL, POT, "that is over the pot limit"),
    ],
)
def test_a_move_that_is_not_allowed_is_refused_with_its_cause(moves, stacks, fields, cause):
    with pytest.raises(RuleError, match=f": {cause}; p. may only: "):
        after(moves, stacks, **fields)
