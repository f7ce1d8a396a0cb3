"""The description of ``/stud-admin check``."""

from bot.render.commands import described
from bot.render.language import N_

CHECK = described(N_("Try everything that I need in this channel, and say what fails"))
