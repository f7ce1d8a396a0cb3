"""A session in words: its schedule, the list of sessions, and its own posts."""

import re
from datetime import date

from babel.dates import format_date, format_time

from bot.core.terms import Format, Terms
from bot.message import Message
from bot.nights.calendar import Calendar
from bot.nights.session import Plan, Schedule, Session
from bot.render import terms
from bot.render.language import N_, _, day, language, length, listing, moment, ngettext
from bot.render.messages import say
from bot.render.nights import fixtures
from bot.render.nights.notices import while_true
from bot.render.paging import pages_of
from bot.render.people import name
from bot.render.pings import pings
from bot.render.screen import FELT, Post, Screen, lines, pinging, small
from bot.render.structure import rarer_terms
from bot.storage.members import Member
from bot.typed.length import parse_length
from bot.typed.when import Repeat

DATES_SHOWN = 5
HOSTS_SHOWN = 3
SESSIONS_PER_MESSAGE = 6

_REPEATS = {
    Repeat.ONCE: N_("{date} at {time}, {zone:text} time"),
    Repeat.DAILY: N_("Every day at {time}, {zone:text} time"),
    Repeat.WEEKDAYS: N_("Monday to Friday at {time}, {zone:text} time"),
    # Translators: {weekday} is any day's name, here and below: avoid words that agree with it.
    Repeat.WEEKLY: N_("Every {weekday} at {time}, {zone:text} time"),
    Repeat.FORTNIGHTLY: N_("Every other {weekday} at {time}, {zone:text} time"),
}
_MONTHLY = (
    N_("The first {weekday} of each month at {time}, {zone:text} time"),
    N_("The second {weekday} of each month at {time}, {zone:text} time"),
    N_("The third {weekday} of each month at {time}, {zone:text} time"),
    N_("The fourth {weekday} of each month at {time}, {zone:text} time"),
    N_("The last {weekday} of each month at {time}, {zone:text} time"),
)


def usual_name() -> str:
    return _("Poker night")


def describe(schedule: Schedule) -> str:
    time = format_time(schedule.first.time(), "short", locale=language.get().locale)
    return _REPEATS.get(schedule.repeat, _MONTHLY[schedule.week])(
        date=full_day(schedule.first_day),
        weekday=format_date(schedule.first_day, "EEEE", language.get().locale),
        # Translators: after midnight, on the night of the day named.
        time=_("{time} that night", time=time) if schedule.overnight else time,
        zone=schedule.zone,
    )


def repeats(schedule: Schedule) -> str:
    """Nothing for a single night."""
    return "" if schedule.repeat == Repeat.ONCE else describe(schedule)


def full_day(when: date) -> str:
    """``Friday 5 March 2027``, which reads back as that day."""
    return format_date(when, "full", language.get().locale).replace(",", "")


def meaning(schedule: Schedule, next_at: float, typed_length: str | None) -> str:
    """For autocomplete, which shows no formatting."""
    parts = [describe(schedule).replace("\\", "")]
    if schedule.repeat != Repeat.ONCE:
        # Translators: the first night of a series.
        parts.append(_("from {first:day}", first=schedule.local(next_at).date()))
    if typed_length:
        parts.append(length(parse_length(typed_length)))
    return " · ".join(parts)


def refusal_hint(message: Message, limit: int) -> str:
    """Likewise: as many of its sentences as fit."""
    text = re.sub(r"<t:\d+:\w>", "…", re.sub(r"[`*\\]", "", say(message)))
    return text if len(text) <= limit else text[:limit].rpartition(". ")[0] or text[:limit]


def plan_terms(plan: Plan) -> str:
    return game_terms(plan.terms)


def game_terms(agreed: Terms) -> str:
    if agreed.format == Format.CASH:
        return terms.describe(agreed)
    return lines(
        _("**Tournament** · entry fee {fee:chips}", fee=agreed.buy_in)
        if agreed.buy_in
        else _("**Tournament** · free entry"),
        f"{_('About {length:length}', length=agreed.length)} · {terms.clock(agreed)}",
        terms.game_line(agreed),
        rarer_terms(agreed),
    )


def not_on(days: list[date]) -> str:
    # Translators: the nights of a series that are skipped.
    return _("not on {days}", days=some([day(it) for it in days])) if days else ""


def unusual_times(starts: list[float]) -> str:
    times = [moment(at, "f") for at in starts]
    return _("Not at the usual time: {days}", days=some(times)) if times else ""


def session_screens(calendars: list[Calendar]) -> list[Screen]:
    """The soonest first."""
    ordered = sorted(calendars, key=lambda it: 0 if it.running else it.next_at or 0)
    listed = [list_entry(it) for it in ordered]
    return [Screen.of(*it, accent=FELT) for it in pages_of(listed, SESSIONS_PER_MESSAGE)]


def list_entry(calendar: Calendar) -> str:
    session, plan, running = calendar.session, calendar.session.plan, calendar.running
    delayed = running and not running.started and running.starts_at > calendar.now
    starts = [running.starts_at if running and delayed else None, calendar.next_at]
    return lines(
        _("**{name:text}** in {home:channel}", name=plan.name, home=session.channel_id),
        _("Under way") if running and not delayed else None,
        *(_("{at:F}, {at:R}", at=at) for at in starts if at),
        small(fixtures.week(plan)),
        small(repeats(plan.schedule), length(plan.terms.length), hosted_by(session.hosts)),
        small(
            not_on([it.held_on for it in calendar.skipped]),
            unusual_times([it.starts_at for it in calendar.unusual]),
        ),
    )


def hosted_by(hosts: tuple[Member, ...]) -> str:
    return _("Host: {host}", host=listing(map(name, hosts[:HOSTS_SHOWN])))


def session_posts(session: Session) -> list[Post]:
    plan, posts, hosts = session.plan, [], [it.user_id for it in session.hosts]
    if session.unshown and not session.cancelled:
        text = ngettext(
            "**{name:text}** was skipped on {days}, because I could not post here.",
            "**{name:text}** was skipped {count} times, because I could not post here: {days}.",
            len(session.unshown),
            name=plan.name,
            days=some([moment(at, "D") for at in session.unshown]),
        )
        if plan.schedule.repeat == Repeat.ONCE:
            text = lines(text, _("`/session schedule` plans another."))
        else:
            text = lines(text, _("The series goes on."))
        # Not fixed, as other pings are, so that it is tried until Discord takes it.
        posts.append(Post(f"unshown {session.unshown[-1]:.0f}", pinging(text, hosts)))
    if session.open and (at := session.put_back_to):
        text = _(
            "**{name:text}** is delayed until {at:F}, as its league still has nights to play. "
            "`/session move` picks another time.",
            name=plan.name,
            at=at,
        )
        posts += while_true(pings(f"put back {at:.0f}", text, hosts))
    if session.cancelled:
        if plan.schedule.repeat == Repeat.ONCE:
            text = _("**{name:text}** is cancelled.", name=plan.name)
        else:
            text = _(
                "**{name:text}** is cancelled: the series has ended, and no more nights will open.",
                name=plan.name,
            )
        posts += pings("ended", text, [it.user_id for it in session.expecting])
    return posts


def some(days: list[str]) -> str:
    """The first few, and how many more."""
    shown = days[:DATES_SHOWN]
    if more := len(days) - len(shown):
        shown.append(ngettext("{count} later date", "{count} later dates", more))
    return listing(shown)
