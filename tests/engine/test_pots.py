from dataclasses import replace

import pytest

from engine import pots
from engine.cards import parse_cards
from engine.games import Game
from engine.pots import Pot
from engine.rules import HOME, STAKES

RAKED = STAKES["5-10"].rules(raked=True)
"""It takes 1 at 20, and 0.50 at each of 30, 40, 50 and 60."""
ACES, KINGS, OTHER_KINGS, QUEENS = "AsAh7d4c2s", "KsKh7c4d2h", "KdKc7h4s2d", "QsQh8d5c3s"


def hands(*cards, game=Game.CLASSIC):
    return {seat: game.strengths(parse_cards(it)) for seat, it in enumerate(cards)}


@pytest.mark.parametrize(
    ("amounts", "rakes"),
    [
        ([2000, 1000, 1000], [100, 50, 50]),
        ([1000, 1000, 500], [0, 100, 0]),
        ([6000, 6000, 6000], [300, 0, 0]),
        ([1975, 25, 1000], [0, 25, 125]),
    ],
)
def test_side_pots_share_one_rake_and_none_pays_more_than_it_holds(amounts, rakes):
    awarded = pots.award(RAKED, [Pot(it, (0, 1)) for it in amounts], hands(ACES, KINGS))
    assert [pot.rake for pot in awarded] == rakes
    assert [pot.winners for pot in awarded] == [((0, pot.amount - pot.rake),) for pot in awarded]


def test_a_pot_that_nobody_contests_is_raked_too():
    assert pots.unopposed(RAKED, 3000, 2) == Pot(3000, (2,), 150, ((2, 2850),))
    _, side = pots.award(RAKED, [Pot(1000, (0, 1)), Pot(1000, (1,))], hands(ACES, KINGS))
    assert side == Pot(1000, (1,), 100, ((1, 900),))


def test_the_whole_remainder_of_a_tie_goes_to_the_first_from_the_dealers_left():
    tied = hands("AsKh7d4c2s", "AhKd7c4s2h", "AdKc7s4h2d")
    (pot,) = pots.award(HOME, [Pot(1100, (0, 1, 2))], tied)
    assert pot.winners == ((0, 500), (1, 300), (2, 300))


def test_a_tied_low_takes_a_quarter_of_the_pot():
    rules = replace(HOME, game=Game.HIGH_LOW)
    shown = hands("Ah2d3d4d7d", "As2s3s4s7s", "KcKdQhQs9c", game=rules.game)
    (pot,) = pots.award(rules, [Pot(1600, (0, 1, 2))], shown)
    assert pot.winners == ((0, 400), (1, 1200))


@pytest.mark.parametrize(
    ("cards", "winner", "runner_up"),
    [
        ((QUEENS, KINGS, ACES), 2, 1),
        ((ACES, QUEENS, KINGS), 0, 2),
        ((ACES, KINGS, QUEENS), 0, 1),
        ((KINGS, OTHER_KINGS), 0, None),
    ],
)
def test_a_pot_tells_the_hand_that_won_it_and_the_best_that_lost(cards, winner, runner_up):
    shown = hands(*cards)
    (half,) = pots.halve(HOME, 600, list(shown), shown)
    assert (half.ranking, half.amount) == (Game.CLASSIC.rankings[0], 600)
    assert (half.hand,) == shown[winner]
    assert (half.beaten,) == shown.get(runner_up, (None,))
