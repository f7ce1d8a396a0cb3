"""The benchmark's estimates, against cases whose answer is known."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.players import full_table, heads_up, table_response, trials
from benchmarks.players.best_response import responders
from benchmarks.players.held_out import HELD_OUT
from benchmarks.players.opponents import LEVELS, STYLES, always_raise
from benchmarks.players.scoring import rates_of
from engine.chips import CHIP
from engine.events import PROTECT
from engine.players import Level
from engine.players.holdings import holdings_of
from engine.players.simple import plain_strategy
from tests.engine.players.tables import random_turns, variant

STACK = 100 * CHIP
HARD, MEDIUM = LEVELS[Level.HARD], LEVELS[Level.MEDIUM]


def folds_from_round_two(view):
    nothing = np.zeros(holdings_of(view).kinds)
    return plain_strategy(view, nothing + (view.round > 1), nothing)


@pytest.mark.parametrize("game", ["classic", "last-down"])
def test_a_player_wins_nothing_from_itself(game):
    (rate,) = rates_of(trials.heads_up(variant(game), 3, "medium", level=Level.MEDIUM))
    assert rate.mean == pytest.approx(0, abs=1e-6)


def test_both_estimates_find_what_a_player_who_gives_up_must_lose():
    """The ante and a called small bet: 1.5 small bets from each such player."""
    bettor = [heads_up.playing(always_raise)]
    won = heads_up.samples(folds_from_round_two, bettor, variant(), STACK, paths=6)
    assert next(won) == pytest.approx([1.5])
    bettor = [lambda turn: always_raise(turn.view)]
    won = full_table.samples(folds_from_round_two, bettor, variant(), STACK, 3)
    assert np.mean(list(islice(won, 25))) == pytest.approx(3, abs=0.6)


@pytest.mark.parametrize("game", ["classic", "last-down"])
def test_a_paired_challenger_who_plays_as_the_table_does_wins_exactly_nothing(game):
    same = [lambda turn: MEDIUM(turn.view)]
    assert next(full_table.samples(MEDIUM, same, variant(game), STACK, 4, paired=True)) == [0]


def test_the_bluffing_response_robs_a_table_that_folds_too_much():
    rules, tight = variant(limit="pot"), LEVELS[Level.TIGHT]
    won = full_table.samples(tight, [table_response.bluffer], rules, STACK, 3, paired=True)
    assert np.mean(list(islice(won, 10))) > 0.3


def test_a_guess_at_the_later_rounds_drops_out_where_every_path_is_played():
    def won(guess):
        bettor = [heads_up.playing(always_raise)]
        return next(heads_up.samples(MEDIUM, bettor, variant(), 12 * CHIP, 1e9, guess=guess))

    assert won(lambda turn: np.arange(52.0)) == pytest.approx(won(None), abs=1e-3)


def test_the_best_response_wins_far_more_from_medium_than_from_hard():
    def won(player):
        from_round_3 = responders(player)[2:3]
        return np.mean(list(islice(heads_up.samples(player, from_round_3, variant(), STACK, 2), 6)))

    assert won(MEDIUM) > 0.2 > 2 * won(HARD)


def test_hard_beats_a_player_who_always_calls():
    (rate,) = rates_of(trials.heads_up(variant(), 12, "always-call"))
    assert rate.mean > rate.margin


def test_every_style_plays_legally():
    for deal in random_turns(Random(0), 12):
        for style in (STYLES | HELD_OUT).values():
            mix = style(deal.view()).mix(deal.view(deal.to_act).seats[deal.to_act].holes)
            assert all(deal.allows(action) and action != PROTECT for action in mix)
            assert sum(mix.values()) == pytest.approx(1)
