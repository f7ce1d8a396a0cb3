"""Descriptions of the commands that take a seat and give it up."""

from bot.render.commands import OptionText, described
from bot.render.language import N_

SIT = described(
    N_("Take a seat at this channel's table"), buy_in=N_("At a cardroom table, the chips to bring")
)
LEAVE = described(N_("Cash out after this deal"))
AWAY = described(N_("Sit out and keep your seat. It gives up a live hand"))
TOP_UP = described(
    N_("Add chips to your stack between deals"), amount=N_("How many (enough to reach the buy-in)")
)
GAMES = described(N_("List your tables in this server, those waiting for you first"))
QUIET = described(
    N_("Set the hours in which slow tables do not ping you, and your clock stands still"),
    start=OptionText(N_("The hour at which they start, such as 23"), limits=(0, 24)),
    end=OptionText(N_("The hour at which they end, such as 7"), limits=(0, 24)),
    timezone=N_("A city or zone, such as London (the server's)"),
    off=N_("Have no quiet hours (no)"),
)
