"""What a night's posts say of its league: its week, its finalists and the champion."""

from bot.nights.results import NightResults
from bot.nights.session import Plan
from bot.render.language import _, chips, ngettext
from bot.render.leagues.standings import champions, title
from bot.render.people import name
from bot.render.pings import pings
from bot.render.screen import Post
from bot.storage.leagues import League

FINALISTS_SHOWN = 16


def week(plan: Plan) -> str:
    """Nothing for a night of the season."""
    if not (fixture := plan.fixture):
        return "" if plan.ranked else _("Counts in no league")
    if fixture.waits and not fixture.final:
        return _("{league:text} has all its nights", league=title(fixture.league))
    return _week(fixture.league, fixture.week)


def played_week(results: NightResults) -> str:
    if not (league := results.league) or league.season:
        return ""
    return _week(league, results.week or 0)


def _week(league: League, number: int) -> str:
    if not number:
        return _("{league:text} · The final", league=title(league))
    if not league.nights:
        return _("{league:text} · Night {week}", league=title(league), week=number)
    return _(
        "{league:text} · Night {week} of {weeks}",
        league=title(league),
        week=number,
        weeks=league.nights,
    )


def counts_in(plan: Plan) -> str:
    if plan.fixture:
        return _("Counts in {league:text}", league=title(plan.fixture.league))
    return _("Counts in the season") if plan.ranked else _("Counts in no league")


def finalists(plan: Plan) -> str:
    if not (plan.fixture and (members := plan.fixture.finalists)):
        return ""
    stacks = plan.terms.invited or {}
    names = [
        f"{name(it)} ({chips(stacks[it.id])})" if stacks.get(it.id) else name(it)
        for it in members[:FINALISTS_SHOWN]
    ]
    if more := len(members) - len(names):
        names.append(ngettext("{count} other", "{count} others", more))
    return _("**Finalists ({count}):** {names:list}", count=len(members), names=names)


def closing_posts(results: NightResults) -> list[Post]:
    """The champion, after the night that ended a league."""
    if results.league and results.week and (text := champions(results.league, results.leaders)):
        winners = [it.member.user_id for it in results.leaders if it.place == 1]
        return pings("champion", text, winners)
    return []


def season_choice() -> str:
    return _("The server's season")


def no_league_choice() -> str:
    return _("None: just for fun, with no standings")
