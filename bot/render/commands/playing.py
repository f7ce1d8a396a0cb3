"""Descriptions of the commands for playing a hand."""

from bot.render.commands import OptionText, described
from bot.render.help import TITLES
from bot.render.language import N_

CARD = described(N_("See your hole card and your hand so far"))
HELP = described(
    N_("How to play, the hand ranks and this table's rules"),
    topic=OptionText(N_("Which page (the game)"), dict(TITLES.items())),
)
