"""Descriptions of the commands for playing a hand."""

from bot.render.commands import described
from bot.render.language import N_

CARD = described(N_("See your hole card and your hand so far"))
HELP = described(N_("How to play, the hand ranks and this table's rules"))
