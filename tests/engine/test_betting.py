import pytest

from engine.chips import format_chips
from engine.deal import Deal
from engine.errors import RuleError
from engine.events import Action, Verb
from engine.rules import HOME
from tests.engine.deals import legal, written

THREE = ["d dh p1 Kh2c", "d dh p2 QcQh", "d dh p3 8sTd"]
"""p1 brings in."""
SECOND = "d dh p1 4d, d dh p2 5h, d dh p3 6h"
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
        (f"p1 pb, p2 cc, p3 cc, {SECOND}, p2 f", FULL, {}, "there is nothing to call"),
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


@pytest.mark.parametrize(
    ("moves", "stacks", "fields", "offered"),
    [
        ("", FULL, {}, "bring in 1, bet 2"),
        ("p1 pb", FULL, {}, "fold 0, call 1, complete 2"),
        ("p1 pb, p2 cbr 2", FULL, {}, "fold 0, call 2, raise 4"),
        ("p1 pb, p2 cbr 2, p3 cc", FULL, {}, "fold 0, call 1, raise 3"),
        ("p1 cbr 2", (100, 3, 100), {}, "fold 0, call 2"),
        (f"p1 pb, p2 cc, p3 cc, {SECOND}", FULL, {}, "check 0, bet 2"),
        ("p1 cbr 10, p2 cbr 14", (100, 15, 100), TEN_TWENTY, "fold 0, call 14, complete 20"),
        ("p1 pb", FULL, NO_LIMIT, "fold 0, call 1, complete 2, raise 99"),
        ("p1 pb", (100, 2, 100), NO_LIMIT, "fold 0, call 1"),
        ("p1 cbr 3", (4, 7, 100), NO_LIMIT | TEN_TWENTY, "fold 0, call 3, raise 6"),
        ("", FULL, POT, "bring in 1, bet 2, bet 3"),
        ("", FULL, POT | {"small_bet": 3}, "bring in 1, bet 3"),
    ],
)
def test_each_move_on_offer_has_its_name_and_its_price(moves, stacks, fields, offered):
    options = after(moves, stacks, **fields).view().options
    assert ", ".join(f"{it.word} {format_chips(it.price)}" for it in options) == offered


def test_the_bring_in_must_be_called_for_as_long_as_two_can_bet_though_nobody_posted_it():
    assert written([*THREE, "d dh p4 9sJd", "p2 f"], (1, 9, 9, 9)).to_act == 2
    assert after("p2 f", (1, 9, 9)).cards_due


def test_completing_a_large_bring_in_is_a_full_bet_that_can_be_raised():
    deal = after("p1 pb, p2 cbr 4, p3 cc", bring_in=3, small_bet=4)
    assert legal(deal) == ["f", "cc", "cbr 8"]


def test_between_two_players_there_is_no_cap():
    raises = ["p1 cbr 2", "p2 cbr 4", "p1 cbr 6", "p2 cbr 8"]
    assert legal(written([*THREE[:2], *raises])) == ["f", "cc", "cbr 10"]
    with pytest.raises(RuleError, match="not a size on offer"):
        written([*THREE[:2], *raises, "p1 cbr 11"])


def test_an_amount_within_the_range_must_be_whole_chips():
    with pytest.raises(RuleError, match=r"^that is finer than the smallest chip; p1 may only"):
        after("", **NO_LIMIT).act(Action(Verb.RAISE, 250))


def test_nothing_can_be_called_or_bet_while_cards_are_due():
    deal = after("p1 cbr 5, p2 cc, p3 f", **NO_LIMIT)
    view = deal.view()
    assert (view.to_act, view.options, view.amounts, view.sizes, view.level) == (
        None,
        (),
        None,
        (),
        0,
    )
    assert [deal.to_call(seat) for seat in range(3)] == [0, 0, 0]
    fresh = Deal(HOME, [900, 900])
    assert (fresh.legal(), fresh.amounts(), fresh.to_call(0)) == ([], None, 0)
