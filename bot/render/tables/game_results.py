"""Lists who won and lost at the end of a cash game, with a chart."""

from bot.history.results import Results
from bot.render.card_words import places
from bot.render.language import _, ngettext, signed
from bot.render.people import for_picture, name
from bot.render.pictures import chart_picture
from bot.render.screen import GOLD, Picture, Screen, lines, small
from bot.storage.sittings import Sitting

MAX_LISTED = 40
"""More would not fit in a message."""


def results_screen(results: Results, *, pictures: bool) -> Screen:
    listed = result_lines(results.sittings[:MAX_LISTED])
    more = len(results.sittings) - len(listed)
    others = ngettext("and {count} other", "and {count} others", more) if more else None
    return Screen.of(
        lines(f"## {_('Results')}", *listed, small(others)),
        chart(results) if pictures else None,
        paid_out(),
        accent=GOLD,
    )


def paid_out() -> str:
    return small(_("Every stack is back in its wallet: `/chips balance`"))


def result_lines(sittings: list[Sitting]) -> list[str]:
    return [
        f"{place} {name(it.member)} **{signed(it.net)}** · "
        # Translators: bought in for, and cashed out with.
        + _("in {bought:chips}, out {cashed:chips}", bought=it.bought, cashed=it.cashed)
        for place, it in zip(places([it.net for it in sittings]), sittings, strict=True)
    ]


def chart(results: Results) -> Picture | None:
    """One deal makes no line."""
    if all(len(curve) < 2 for curve in results.curves):
        return None
    names = [for_picture(it.member) for it in results.sittings]
    return chart_picture(_("Net after each deal"), list(zip(names, results.by_deal(), strict=True)))
