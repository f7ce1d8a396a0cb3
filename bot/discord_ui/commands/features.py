"""The list of every module that has commands, buttons or forms."""

from bot.discord_ui.commands import (
    admin,
    check,
    chips,
    history,
    hosting,
    mydata,
    playing,
    seats,
    sessions,
)
from bot.discord_ui.commands.router import Router


def setup(router: Router) -> None:
    for feature in (admin, check, chips, history, hosting, mydata, playing, seats, sessions):
        feature.setup(router)
