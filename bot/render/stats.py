"""The screen of a member's stats, with the chart of their winnings."""

from collections.abc import Iterator
from dataclasses import replace

from bot.actions.history.own_habits import Habits
from bot.history.habits import MIN_HANDS, Habit, Leak
from bot.history.stats import CHART_POINTS, Stats
from bot.render.card_words import hand_name
from bot.render.language import N_, _, ngettext, number
from bot.render.people import bold, for_picture, name
from bot.render.pictures import chart_picture
from bot.render.posting import post_button
from bot.render.screen import Picture, Screen, button, lines, rows, small
from bot.storage.totals import Totals

MIN_FOR_RATE = 100
MIN_FOR_SHARE = 20
"""Deals. From fewer, a figure would tell more of the cards than of the player."""

_HABITS = {
    Habit.FOLDING: N_("You fold hands that are worth playing on."),
    Habit.CALLING: N_("You call when you are too far behind."),
    Habit.PASSIVE: N_("You check or call when a bet would win more."),
    Habit.BETTING: N_("You bet or raise with hands that are too weak."),
    Habit.SIZING: N_("You bet the wrong amount."),
}


def stats_screen(stats: Stats, *, pictures: bool) -> Screen:
    """Takes a moment for a long history, so call it in a thread."""
    member, totals, curve = stats
    if not totals.deals:
        return Screen.of(
            _("{name} has not played a hand yet. Practice does not count.", name=bold(member))
        )
    return Screen.of(
        lines(_("### Stats of {name}", name=name(member)), *_figures(totals)),
        _chart(stats) if pictures and len(curve) > 1 else None,
    )


def own_stats_screen(
    public: Screen, stats: Stats, habits: Habits, *, reviewing: bool = True
) -> Screen:
    """Adds to a member's stats what is for them alone."""
    leaks = [] if habits.pending else habits.costliest
    worst = dict.fromkeys(it.worst for it in leaks)
    return Screen.of(
        *public.blocks,
        lines(f"**{_('Your costliest habits')}**", *map(_leak, leaks), _basis(habits, reviewing)),
        *rows(
            *(button(_("Hand {number:id}", number=it), "hand", it) for it in worst),
            post_button("post-stats") if stats.totals.deals else None,
        ),
    )


def _leak(it: Leak) -> str:
    return lines(
        _HABITS[it.habit](),
        small(
            ngettext("in {count} hand", "in {count} hands", it.hands),
            _("about {cost} big bets lost", cost=number(it.big_bets, "#,##0.0")),
            _("see hand {number:id}", number=it.worst),
        ),
    )


def _basis(habits: Habits, reviewing: bool) -> str:
    if habits.hands < MIN_HANDS:
        return ngettext(
            "Play {count} more hand, and the coach names them. Practice counts.",
            "Play {count} more hands, and the coach names them. Practice counts.",
            MIN_HANDS - habits.hands,
        )
    if habits.pending and reviewing:
        return _("The coach is going through your hands…")
    if habits.pending:
        return _("The coach has more hands to go through. Use `/stud stats` again to go on.")
    return lines(
        None if habits.costliest else _("The coach found no mistake that you repeat."),
        small(_("From your last {hands} hands. Only you see this.", hands=habits.hands)),
    )


def _figures(totals: Totals) -> Iterator[str]:
    if others := totals.deals - totals.cash_deals:
        yield _("Hands: **{deals}** ({others} in tournaments)", deals=totals.deals, others=others)
    else:
        yield _("Hands: **{deals}**", deals=totals.deals)
    if totals.cash_deals:
        yield _("Net at cash tables: **{net:signed}**", net=totals.net)
        yield from _rates(totals)
    if totals.tournaments:
        yield ngettext(
            "Net in {count} tournament: **{net:signed}**",
            "Net in {count} tournaments: **{net:signed}**",
            totals.tournaments,
            net=totals.prizes,
        )
    if totals.deals >= MIN_FOR_SHARE:
        share = totals.stayed / totals.deals
        yield _("Plays past the first round: **{share:percent}**", share=share)
    yield _("Showdowns won: **{won} of {all}**", won=totals.showdowns_won, all=totals.showdowns)
    if totals.best:
        yield _("Best hand shown: **{hand}**", hand=hand_name(totals.best))
    if totals.best_low:
        yield _("Best low shown: **{hand}**", hand=hand_name(totals.best_low))
    if totals.best_soko:
        yield _("Best Sökö hand shown: **{hand}**", hand=hand_name(totals.best_soko))
    if not (totals.best or totals.best_low or totals.best_soko):
        yield _("Best hand shown: **none**")


def _rates(totals: Totals) -> Iterator[str]:
    """One for each limit played: a single pot at no limit would swamp a night at fixed limit."""
    pot_limit, no_limit = totals.pot_limit_deals, totals.no_limit_deals
    fixed = totals.cash_deals - pot_limit - no_limit
    if fixed == totals.cash_deals >= MIN_FOR_RATE:
        yield _("Big bets won per 100 hands: **{rate}**", rate=_rate(totals.big_bets, fixed))
    elif fixed >= MIN_FOR_RATE:
        rate = _rate(totals.big_bets, fixed)
        yield _("Big bets won per 100 hands at fixed limit: **{rate}**", rate=rate)
    if pot_limit >= MIN_FOR_RATE:
        rate = _rate(totals.pot_limit_bets, pot_limit)
        yield _("Big bets won per 100 hands at pot limit: **{rate}**", rate=rate)
    if no_limit >= MIN_FOR_RATE:
        rate = _rate(totals.no_limit_bets, no_limit)
        yield _("Big bets won per 100 hands at no limit: **{rate}**", rate=rate)


def _rate(big_bets: float, deals: int) -> str:
    return number(100 * big_bets / deals, "+#,##0.0;-#,##0.0")


def _chart(stats: Stats) -> Picture:
    chart = chart_picture(_("Winnings"), [(for_picture(stats.member), stats.curve)])
    if len(stats.curve) <= CHART_POINTS:
        return chart
    # The usual text names the highest and lowest points, which may lie between those read.
    alt = ngettext(
        "A chart of winnings over {count} hand, which ends at {net:signed}.",
        "A chart of winnings over {count} hands, which ends at {net:signed}.",
        len(stats.curve),
        net=stats.curve[-1],
    )
    return replace(chart, alt=alt)
