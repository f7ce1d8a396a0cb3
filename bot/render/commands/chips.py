"""Descriptions of the ``/chips`` commands."""

from bot.render.commands import described
from bot.render.language import N_

BALANCE = described(N_("See your wallet and your chips on tables"))
HISTORY = described(
    N_("See what went into your wallet and out of it"),
    member=N_("With Manage Server: whose wallet (yours)"),
)
GIVE = described(
    N_("Give some of your chips to another member"),
    member=N_("Who gets them"),
    amount=N_("How many, such as 50, 1k, half or all"),
)
DAILY = described(N_("Short of chips? Get a refill, once a day"))
TOP = described(
    N_("See who has won the most at the tables"),
    season=N_("Only this season's scheduled nights (no)"),
)
