"""The sheet at the end of a game."""

from bot.history.results import Results
from bot.render.language import chips, signed
from bot.render.people import for_picture, name
from bot.render.pictures import chart_picture
from bot.render.screen import GOLD, Picture, Screen, lines, small
from bot.render.words import count, places
from bot.storage.sittings import Sitting

MAX_LISTED = 40
"""More would not fit in a message."""
PAID_OUT = small("Every stack is back in its wallet: `/chips balance`")


def results_screen(title: str, results: Results, *, pictures: bool) -> Screen:
    listed = result_lines(results.sittings[:MAX_LISTED])
    more = len(results.sittings) - len(listed)
    return Screen.of(
        lines(f"## {title}", *listed, small(f"and {count(more, 'other')}") if more else None),
        chart(results) if pictures else None,
        PAID_OUT,
        accent=GOLD,
    )


def result_lines(sittings: list[Sitting]) -> list[str]:
    return [
        f"{place} {name(it.member)} **{signed(it.net)}** · in {chips(it.bought)}, "
        f"out {chips(it.cashed)}"
        for place, it in zip(places([it.net for it in sittings]), sittings, strict=True)
    ]


def chart(results: Results) -> Picture | None:
    """One deal makes no line."""
    if all(len(curve) < 2 for curve in results.curves):
        return None
    names = [for_picture(it.member) for it in results.sittings]
    return chart_picture("Net after each deal", list(zip(names, results.curves, strict=True)))
