"""The measure is only as good as the responder, so it is checked against known answers."""

import pytest

from benchmarks.players import best_response
from benchmarks.players.best_response import COPY, winnings
from engine.events import BRING_IN, CALL, FOLD
from engine.players import Level


def always(*actions):
    def strategy(view, level, hole):
        offered = [move.action for move in view.options]
        return {next(action for action in actions if action in offered): 1.0}

    return strategy


def test_it_takes_the_whole_pot_from_a_player_who_always_folds(monkeypatch):
    monkeypatch.setattr(best_response, "strategy", always(FOLD, BRING_IN, CALL))
    # The ante from either seat, and from one of them the bring-in too.
    assert winnings(None, 4).mean == pytest.approx(1.5, abs=0.1)


def test_two_callers_break_even(monkeypatch):
    monkeypatch.setattr(best_response, "strategy", always(BRING_IN, CALL))
    assert winnings(None, 3, first_round=5).mean == pytest.approx(0, abs=1e-9)


def test_in_the_last_round_it_wins_little_from_hard_and_much_from_medium():
    hard, medium = (winnings(level, 8, 4, COPY).mean for level in (Level.HARD, Level.MEDIUM))
    assert 0 <= hard < medium / 4
