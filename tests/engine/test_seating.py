from random import Random

from engine.seating import dealing_order, free_place, next_dealer


def test_a_newcomer_takes_the_first_free_place_until_all_eight_are_taken():
    assert [free_place(taken) for taken in ([], [0, 1, 3], range(8))] == [0, 2, None]


def test_anyone_may_be_drawn_as_the_first_dealer():
    assert {next_dealer({1, 4, 6}, None, Random(seed)) for seed in range(30)} == {1, 4, 6}


def test_the_role_moves_one_occupied_place_to_the_left():
    assert [next_dealer({1, 4, 6}, dealer, Random()) for dealer in (1, 4, 6)] == [4, 6, 1]


def test_the_role_moves_on_from_a_dealer_who_has_left():
    assert next_dealer({1, 6}, 4, Random()) == 6


def test_cards_go_from_the_dealers_left_round_to_the_dealer():
    assert dealing_order({0, 2, 5, 7}, 2) == [5, 7, 0, 2]
