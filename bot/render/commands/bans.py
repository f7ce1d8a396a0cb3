"""Descriptions of the commands that ban a member and let them back."""

from bot.render.commands import described
from bot.render.language import N_

BAN = described(
    N_("Keep a member from every table in this server"),
    member=N_("Who"),
    reason=N_("Why. They are told when they try to play"),
    length=N_("For how long, such as 7 days (until you unban them)"),
)
UNBAN = described(N_("Let a banned member play again"), member=N_("Who"))
