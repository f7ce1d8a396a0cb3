"""Descriptions of the commands for a tournament's field."""

from bot.render.commands import described
from bot.render.language import N_

FIELD = described(N_("See a tournament's players, stacks, next level and prizes"))
DELAY = described(
    N_("Host: put a scheduled tournament's start back"), length=N_("By how much (10 minutes)")
)
ADMIT = described(N_("Host: let a latecomer enter the tournament"), member=N_("Who may enter"))
