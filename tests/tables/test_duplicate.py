from random import Random

from bot.leagues.challenge import points
from bot.tables import duplicate


def test_a_chosen_hand_holds_decisions_and_its_par_meets_the_same_replies():
    pack, par = duplicate.choose_hand(Random(3))
    moves = duplicate.own_moves(duplicate.replay(pack, par.actions).view())
    assert len(moves) >= duplicate.MIN_TURNS
    copied = iter(moves)
    assert duplicate.play_out(pack, lambda *_: next(copied).action, Random(4)) == par.actions


def test_a_hand_scores_from_twenty_points_down_to_none():
    assert [points(cost) / 100 for cost in (0, 100, 400, 9000)] == [20, 15, 0, 0]
