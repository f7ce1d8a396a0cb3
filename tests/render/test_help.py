"""Each game's help says what the engine does."""

import pytest

from bot.core.terms import Options, resolve_terms
from bot.render.help import HelpContext, Topic, help_screen
from engine.cards import parse_cards
from engine.games import Game


def page(game):
    context = HelpContext(resolve_terms(Options(game=game)), "")
    return help_screen(Topic.GAME, context, pictures=False).blocks[0]


@pytest.mark.parametrize("game", Game)
def test_it_names_who_brings_in_and_who_opens(game):
    two, king, ace = parse_cards("2cKcAc")
    brings_in = ["lowest", "highest"][game.bring_in_seat([two, king])]
    ace_is_high = game.bring_in_seat([king, ace]) == game.bring_in_seat([two, king])
    opens = ["lowest", "highest"][game.best_board([[two], [king]], by_suit=False)]
    assert f"The {brings_in} up-card must **bring in**" in page(game)
    assert f"Aces are {'high' if ace_is_high else 'low'}" in page(game)
    assert f"The {opens} cards showing act first" in page(game)
    assert ("the last face down" in page(game)) == (game == Game.LAST_DOWN)


@pytest.mark.parametrize("game", Game)
def test_a_game_with_a_low_says_what_counts_as_one(game):
    told = "do not spoil a low, and no qualifier is needed" in page(game)
    assert told == any(it.low for it in game.rankings)


def test_a_table_that_changes_games_says_how():
    assert "next of the six games" in page("mixed")
    assert "take turns to choose" in page("choice")
