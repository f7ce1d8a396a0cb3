"""Descriptions of the commands that take a seat and give it up."""

from bot.render.commands import described
from bot.render.language import N_

SIT = described(
    N_("Take a seat at this channel's table"), buy_in=N_("At a cardroom table, the chips to bring")
)
LEAVE = described(N_("Cash out after this deal"))
AWAY = described(N_("Sit out and keep your seat. It gives up a live hand"))
TOP_UP = described(
    N_("Add chips to your stack between deals"), amount=N_("How many (enough to reach the buy-in)")
)
