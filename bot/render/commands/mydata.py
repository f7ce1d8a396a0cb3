"""The description of ``/stud mydata``."""

from bot.render.commands import described
from bot.render.language import N_

MY_DATA = described(N_("Download what the bot keeps about you, or erase it"))
