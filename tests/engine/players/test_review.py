from random import Random

import pytest

from engine.cards import PACK, parse_cards
from engine.chips import CHIP
from engine.deal import Deal
from engine.events import MoveKind
from engine.games import Game
from engine.players.advice import Reason, Sizing
from engine.players.coach import advise
from engine.players.review import costs, mistakes, review
from engine.rules import STAKES
from tests.engine.players.tables import random_turns, staged, variant


def mistake(deal, seat=0):
    return review(deal.view(seat), seat)


def test_a_call_with_a_hand_that_is_beaten_on_board_costs_its_price():
    found = mistake(staged("Ac2d8h9sJc 3cKh4dQsQd", "pb cc cc cc cc cc 4 cc"))
    assert (found.round, found.played.word, found.better.word) == (4, MoveKind.CALL, MoveKind.FOLD)
    assert (found.cost, found.reason) == (4 * CHIP, Reason.BEATEN)


@pytest.mark.parametrize("others", ["3dKs", "3d2s 4cKh 5s8d"])
def test_folding_wired_aces_is_named(others):
    deal = staged(f"{others} AcAd", "pb" + " f" * len(others.split()))
    found = mistake(deal, len(others.split()))
    assert (found.played.word, found.cards) == (MoveKind.FOLD, parse_cards("AcAd"))


def test_an_all_in_with_nothing_at_a_full_table_is_named_even_if_everybody_folds():
    deal = staged("7c2d 3dKs 4cAh 5sQd", "99 f f f", rules=variant(limit="none"))
    assert mistake(deal).played.all_in


def test_the_verdict_is_the_same_however_the_cards_fell():
    actions = "pb 2 cc 2 cc 4 cc cc cc"
    hits, misses = (
        mistake(staged(f"3c2d7h7s{last} {hole}KhKdQs5h", actions))
        for last, hole in (("2s", "4c"), ("9d", "Kc"))
    )
    assert hits.round < 4
    assert hits == misses


@pytest.mark.parametrize("game", Game)
def test_following_the_coach_is_never_a_mistake(game):
    rng = Random(game.value)
    for seats, limit in (2, "none"), (4, "fixed"), (3, "pot"):
        deal, deck = Deal(variant(game, limit), [100 * CHIP] * seats), rng.sample(PACK, 52)
        while not deal.result:
            if (seat := deal.to_act) is None:
                deal.deal_street(deck)
            else:
                deal.act(advise(deal.view(seat), seat, rng).move.action)
        assert [mistake(deal, seat) for seat in range(seats)] == [None] * seats


def test_any_deal_can_be_reviewed():
    deals = dict.fromkeys(random_turns(Random(1), 4))
    found = [mistake(deal, seat) for deal in deals for seat in range(2)]
    assert all(it.cost > 0 and it.played != it.better for it in found if it)
    assert any(found)


def test_every_decision_has_a_cost_though_one_of_under_a_chip_is_no_mistake():
    deal = staged("3d2s Ac9d", "pb f", rules=STAKES["0.5-1"].rules())
    assert 0 < costs(deal.view(1), 1)[0] < CHIP
    assert mistake(deal, 1) is None
    paid_off = staged("Ac2d8h9sJc 3cKh4dQsQd", "pb cc cc cc cc cc 4 cc")
    *_, last = found = costs(paid_off.view(0), 0)
    assert (len(found), last) == (4, pytest.approx(4 * CHIP, abs=5))


def test_a_size_is_faulted_with_its_reason():
    rules = variant(limit="none")
    deal = staged("AcAd9h5s 3dQc8h7s", "pb 5 cc 12 cc 82 f", rules=rules)
    assert Sizing.KEEPS_WORSE in [it.reason for it in mistakes(deal.view(0), 0)]
