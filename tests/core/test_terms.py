from dataclasses import replace
from itertools import product

import pytest

from bot.core.terms import Format, Options, Rotation, resolve_terms
from engine.games import Game
from engine.rules import STAKES, Limit, Profile
from tests.refusals import refused


@pytest.mark.parametrize("where", [{}, {"stakes": "0.5-1"}, {"format": Format.TOURNAMENT}])
def test_every_game_is_played_at_every_limit(where):
    for game, limit in product(Game, Limit):
        terms = resolve_terms(Options(game=game.value, limit=limit, **where))
        assert (terms.rules.game, terms.rules.limit, terms.rotation) == (game, limit, None)


def test_a_clock_out_of_range_is_refused():
    with refused("terms.clock"):
        resolve_terms(Options(clock=2))


def test_a_rotation_starts_with_classic():
    terms = resolve_terms(Options(game="choice"))
    assert (terms.rules.game, terms.rotation) == (Game.CLASSIC, Rotation.CHOICE)


def test_only_a_spread_refuses_another_limit():
    for name, stakes in STAKES.items():
        if stakes.spread:
            with refused("terms.spread_limit"):
                resolve_terms(Options(stakes=name, limit=Limit.POT))
        else:
            assert resolve_terms(Options(stakes=name, limit=Limit.NONE)).rules.limit == Limit.NONE


def test_a_default_that_no_longer_fits_gives_way():
    spread, pot = Options(stakes="spread 1-5"), Options(limit=Limit.POT, game="soko")
    assert spread.over(pot) == replace(spread, game="soko")
    assert pot.over(spread) == replace(pot, rules=Profile.CARDROOM)
    assert Options(limit=Limit.FIXED).over(spread).stakes == "spread 1-5"
