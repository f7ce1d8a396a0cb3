from dataclasses import replace

import pytest

from engine.cards import PACK
from engine.chips import CHIP
from engine.deal import Deal
from engine.errors import RuleError
from engine.games import Game
from engine.rules import HOME, STAKES, Limit, Profile, Rules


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


RISING = "the stakes must rise: 0 < bring-in <= small bet <= big bet"
CARDROOM = {"profile": Profile.CARDROOM}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ante": -100}, "the ante cannot be negative"),
        ({"bring_in": 0}, RISING),
        ({"bring_in": 300}, RISING),
        ({"big_bet": 100}, RISING),
        ({"ante": 50}, "0.50 is finer than the smallest chip, 1"),
        ({"bring_in": 150}, "1.50 is finer than the smallest chip, 1"),
        ({"small_bet": 250}, "2.50 is finer than the smallest chip, 1"),
        ({"big_bet": 450}, "4.50 is finer than the smallest chip, 1"),
        (CARDROOM | {"rake": ((2000, 10),)}, "0.10 is finer than the smallest chip, 0.25"),
        ({"rake": ((2000, 100),)}, "home rules take no rake"),
        (CARDROOM | {"rake": ((2000, -100),)}, "the rake cannot be negative"),
        (CARDROOM | {"rake": ((-100, 100),)}, "the rake cannot be negative"),
        ({"spread": True, "big_bet": 1003 * CHIP}, "a spread can be at most 1000 wide"),
        (
            {"spread": True, "limit": Limit.POT},
            "a spread cannot be played at pot limit or no limit",
        ),
        (
            {"bring_in": 200, "limit": Limit.NONE},
            "at pot limit and no limit the bring-in must be below the small bet",
        ),
    ],
)
def test_stakes_that_cannot_be_played_are_refused(change, cause):
    with pytest.raises(RuleError) as refusal:
        replace(HOME, **change)
    assert str(refusal.value) == cause


@pytest.mark.parametrize(
    "change",
    [
        {"ante": 0},
        {"bring_in": 200, "big_bet": 200},
        {"spread": True, "big_bet": 1002 * CHIP},
        CARDROOM | {"rake": ((0, 25), (500, 0))},
    ],
)
def test_stakes_at_the_edge_of_what_is_allowed_can_be_played(change):
    assert Deal.replay(replace(HOME, **change), [900, 900], PACK, []).legal()


def test_a_spread_offers_both_its_ends_and_every_whole_amount_between():
    spread = replace(STAKES["spread 1-5"].rules(), small_bet=125, big_bet=450)
    assert {spread.sizes(number) for number in (1, 2, 3, 4)} == {(125, 200, 300, 400, 450)}


def test_an_open_pair_allows_the_big_bet_in_the_second_round_only():
    sizes = [HOME.sizes(number, open_pair=True) for number in (1, 2, 3, 4)]
    assert sizes == [(200,), (200, 400), (400,), (400,)]
    assert HOME.sizes(2) == replace(HOME, game=Game.LOWBALL).sizes(2, open_pair=True) == (200,)
    assert replace(HOME, big_bet=200).sizes(2, open_pair=True) == (200,)


def test_cardroom_stakes_can_be_played_in_any_game_at_any_limit():
    rules = STAKES["5-10"].rules(game=Game.SOKO, limit=Limit.POT)
    assert rules == Rules(Profile.CARDROOM, 50, 200, 500, 1000, game=Game.SOKO, limit=Limit.POT)
