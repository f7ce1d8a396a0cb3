"""Descriptions of the commands that open a game and run it."""

from bot.render.commands import OptionText, described
from bot.render.commands.options import PACE_OPTIONS, TABLE_OPTIONS
from bot.render.language import N_
from engine.players import Level
from engine.rules import MAX_PLAYERS

OPEN = described(N_("Open a table in this channel"), **TABLE_OPTIONS, **PACE_OPTIONS)
PRACTICE = described(
    N_("Play against computer players, with a coach"),
    opponents=OptionText(N_("How many computer players (3)"), limits=(1, MAX_PLAYERS - 1)),
    level=OptionText(
        N_("How well they play (medium)"),
        {Level.EASY: N_("easy"), Level.MEDIUM: N_("medium"), Level.HARD: N_("hard")},
    ),
    rules=TABLE_OPTIONS["rules"],
    stakes=TABLE_OPTIONS["stakes"],
    game=TABLE_OPTIONS["game"],
    limit=TABLE_OPTIONS["limit"],
)
TABLE = described(N_("Bring the table down to the bottom of the channel"))
PAUSE = described(N_("Host: pause after this deal, or go on"))
EXTEND = described(
    N_("Host: play on for longer"), length=N_("How much longer, such as 30m or 10 deals")
)
KICK = described(
    N_("Host: take a player out of the game after this deal"),
    member=N_("Who is to leave"),
    undo=N_("Let a kicked player back (no)"),
)
CLOSE = described(N_("Host: close the table after this deal and cash everybody out"))


HOST = described(N_("Host: hand this game over"), member=N_("The new host"))
