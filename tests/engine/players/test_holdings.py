from itertools import permutations
from random import Random

import numpy as np
import pytest

from engine.cards import PACK, parse_cards
from engine.games import Game
from engine.players.grades import grade, suited_cards
from engine.players.holdings import Holdings, holding
from engine.rankings import RANKINGS


def share(mine, theirs):
    return sum((a > b) + (a == b) / 2 for a, b in zip(mine, theirs, strict=True)) / len(mine)


@pytest.mark.parametrize("ranking", RANKINGS, ids=lambda it: it.key)
def test_grades_put_hands_in_the_engines_order(ranking):
    rng = Random(0)
    two_suits = [card for card in PACK if card % 4 > 1]
    hands = [rng.sample(pack, 5) for pack in (PACK, two_suits) for _ in range(3000)]
    places = np.unique(list(map(ranking.strength, hands)), return_inverse=True)[1]
    grades = grade(ranking, np.array(hands)[:, :2], np.array(hands)[:, 2:])
    assert (np.unique(grades, return_inverse=True)[1] == places).all()


def test_suits_count_from_four_cards_in_soko_and_never_in_lowball():
    assert [suited_cards(game) for game in (Game.SOKO, Game.CLASSIC, Game.LOWBALL)] == [4, 5, 6]


def test_a_hole_card_that_draws_to_a_flush_is_a_kind_of_its_own():
    street = Holdings(Game.CLASSIC, (parse_cards("2h9h"), parse_cards("3c8d")), (0, 1), 2)
    hearts, spades, clubs = street.kind_of[:, list(parse_cards("KhKsKc"))].T
    assert hearts[0] != spades[0] == clubs[0]
    assert hearts[1] == spades[1] == clubs[1]


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize(("number", "within"), [(1, 0.04), (2, 0.04), (3, 0.04), (4, 0.002)])
def test_equity_agrees_with_dealing_the_cards_out(game, number, within):
    rng = Random(f"{game} {number}")
    cards = rng.sample(PACK, 10)
    mine, theirs = tuple(cards[: 1 + number]), game.up(tuple(cards[5 : 6 + number]))
    pack, needed = sorted(set(PACK) - {*mine, *theirs}), 10 - len(mine) - len(theirs)
    endings = (
        permutations(pack, needed)
        if needed < 3
        else [rng.sample(pack, needed) for _ in range(2500)]
    )
    shares = [
        share(
            game.strengths([*mine, *drawn[: 5 - len(mine)]]),
            game.strengths([*theirs, *drawn[5 - len(mine) :]]),
        )
        for drawn in endings
    ]
    street = Holdings(game, (game.up(mine), theirs), (0, 1), number)
    kind = street.kind_of[0, holding(game.holes(mine))]
    if number == 4 and game is Game.LAST_DOWN:
        within = 0.01
    assert street.equity(0, [1], street.any_cards)[kind] == pytest.approx(
        np.mean(shares), abs=within
    )
