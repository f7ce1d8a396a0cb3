from itertools import pairwise
from random import Random
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.tournament import play
from engine.chips import CHIP
from engine.errors import RuleError
from engine.events import CALL
from engine.games import Game
from engine.rules import Limit, Profile
from engine.tournament import MAX_ENTRANTS, STARTING_STACK, ladder

LADDERS = st.builds(ladder, st.integers(2, 64), st.integers(5, 1440))
seeded = settings(derandomize=True, deadline=None)


@seeded
@given(LADDERS)
def test_the_stakes_rise_in_round_numbers_until_any_stack_is_all_in(plan):
    levels = [plan.rules(level) for level in range(len(plan.antes))]
    for before, after in pairwise(levels):
        assert before.ante < after.ante <= 3 * before.ante
        assert before.small_bet < after.small_bet and before.big_bet < after.big_bet
    for rules in levels:
        assert rules.profile == Profile.HOME
        assert len(str(rules.ante // CHIP).rstrip("0")) <= 2
    assert len(levels) > plan.planned_levels
    assert plan.rules(10**9).ante >= MAX_ENTRANTS * STARTING_STACK


@seeded
@given(st.integers(2, 64), st.integers(5, 1440))
def test_the_planned_levels_fill_the_agreed_length(players, deals):
    plan = ladder(players, deals)
    assert abs(plan.planned_levels * plan.deals_per_level - deals) <= plan.deals_per_level / 2
    assert 1 <= plan.late_levels < plan.planned_levels <= 12


@seeded
@given(st.integers(2, 64), st.integers(120, 1440))
def test_given_two_hours_a_late_entrant_has_chips_to_play_with(players, deals):
    plan = ladder(players, deals)
    assert 5 * plan.rules(plan.late_levels - 1).big_bet <= STARTING_STACK


@pytest.mark.parametrize(("players", "deals"), [(1, 60), (65, 60), (8, 4), (8, 1441)])
def test_a_field_or_length_out_of_range_is_refused(players, deals):
    with pytest.raises(RuleError, match="A tournament"):
        ladder(players, deals)


@pytest.mark.parametrize(("players", "deals"), [(2, 120), (9, 20), (20, 60)])
def test_even_players_who_never_bet_finish_near_the_agreed_length(players, deals):
    def call(_, deal):
        return CALL if CALL in deal.legal() else deal.legal()[0]

    lengths = [play(players, deals, call, Random(seed)) for seed in range(15)]
    assert 0.75 <= median(lengths) / deals <= 1.25


@pytest.mark.parametrize("limit", Limit)
def test_every_level_has_the_game_the_limit_and_a_bring_in_to_complete(limit):
    plan = ladder(9, 60, Game.SOKO, limit)
    for rules in map(plan.rules, range(len(plan.antes))):
        assert (rules.game, rules.limit) == (Game.SOKO, limit)
        assert rules.bring_in < rules.small_bet
