"""Descriptions of the commands that look back at deals."""

from bot.render.commands import described
from bot.render.language import N_

HISTORY = described(N_("List the latest deals"), member=N_("Only this member's deals"))
HAND = described(
    N_("Go through a finished deal, action by action"), deal=N_("Its number (your latest)")
)
STATS = described(
    N_("See how a member plays, and a chart of their winnings"), member=N_("Whose (yours)")
)
