"""The list of every module that has commands, buttons or forms."""

from bot.discord_ui.commands import (
    admin,
    bans,
    check,
    chips,
    coach,
    history,
    hosting,
    leagues,
    mydata,
    playing,
    seats,
    sessions,
    tournaments,
)
from bot.discord_ui.commands.router import Router

FEATURES = (
    admin,
    bans,
    tournaments,
    check,
    chips,
    coach,
    history,
    hosting,
    leagues,
    mydata,
    playing,
    seats,
    sessions,
)


def setup(router: Router) -> None:
    for feature in FEATURES:
        router.add(feature.routes)
