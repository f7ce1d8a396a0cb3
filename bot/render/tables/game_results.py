"""Lists who won and lost at the end of a cash game, with a chart."""

from bot.history.results import Results
from bot.render.card_words import hand_name, places
from bot.render.language import _, ngettext, signed
from bot.render.people import bold, for_picture, name
from bot.render.pictures import chart_picture
from bot.render.screen import GOLD, Picture, Screen, lines, small
from bot.storage.nights import Highlight
from bot.storage.sittings import Sitting

MAX_WINNERS = 3
MAX_LISTED = 30
"""More would not fit in a message."""


def results_screen(results: Results, *, pictures: bool) -> Screen:
    listed = result_lines(results.sittings[:MAX_LISTED])
    more = len(results.sittings) - len(listed)
    others = ngettext("and {count} other", "and {count} others", more) if more else None
    return Screen.of(
        lines(f"## {_('Results')}", *_winners(results), *listed, small(others)),
        _highlights(results),
        chart(results) if pictures else None,
        paid_out(),
        accent=GOLD,
    )


def _winners(results: Results) -> list[str]:
    most = max((it.net for it in results.sittings), default=0)
    winners = [it.member for it in results.sittings if it.net == most > 0]
    return [_("🏆 {winner} wins.", winner=bold(it)) for it in winners[:MAX_WINNERS]]


def _highlights(results: Results) -> str:
    pot, hand = results.biggest_pot, results.best_hand
    return lines(
        _where(_("**Biggest pot:** {pot:chips}", pot=pot.value), pot) if pot else None,
        _where(_("**Best hand shown:** {hand}", hand=hand_name(hand.value)), hand)
        if hand
        else None,
    )


def _where(what: str, highlight: Highlight) -> str:
    return _(
        "{what} · {players:list} (`/stud hand deal: {number:id}`)",
        what=what,
        players=[name(it) for it in highlight.members],
        number=highlight.deal,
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
    return chart_picture(_("Net after each hand"), list(zip(names, results.by_deal(), strict=True)))
