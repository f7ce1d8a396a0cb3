"""The sheet at the end of a game."""

from bot.club.table import Results
from bot.render.people import for_picture, name
from bot.render.pictures import chart_picture
from bot.render.screen import GOLD, Screen, lines, small
from bot.render.words import chips, count, signed

MOST_LISTED = 40
"""More would not fit in a message."""


def results_screen(title: str, results: Results, *below: str, pictures: bool) -> Screen:
    sittings, curves = results.sittings, results.curves
    listed = [
        f"{place}. {name(it.member)} **{signed(it.net)}** · in {chips(it.bought)}, "
        f"out {chips(it.cashed)}"
        for place, it in enumerate(sittings[:MOST_LISTED], start=1)
    ]
    more = len(sittings) - len(listed)
    series = [(for_picture(it.member), curve) for it, curve in zip(sittings, curves, strict=True)]
    drawn = pictures and any(len(curve) > 1 for curve in curves)
    return Screen.of(
        lines(f"## {title}", *listed, small(f"and {count(more, 'other')}") if more else None),
        chart_picture("Net after each deal", series) if drawn else None,
        *below,
        small("Every stack is back in its wallet: `/chips balance`"),
        accent=GOLD,
    )
