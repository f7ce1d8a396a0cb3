"""A session in words: its schedule, the list of sessions, an edit, and its own posts."""

import re
from collections.abc import Iterator
from datetime import date

from babel.dates import format_date, format_time

from bot.actions.nights.scheduling import Change
from bot.core.terms import Format
from bot.message import Message
from bot.nights.session import Plan, Schedule, Session, Start
from bot.render import terms
from bot.render.language import N_, _, day, language, length, listing, moment, ngettext, pgettext
from bot.render.messages import say
from bot.render.nights import fixtures
from bot.render.paging import pages_of
from bot.render.people import name
from bot.render.pings import pings
from bot.render.screen import FELT, Post, Screen, button, lines, pinging, rows, small
from bot.render.structure import rarer_terms
from bot.typed.length import parse_length
from bot.typed.when import Repeat

DATES_SHOWN = 5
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
    agreed = plan.terms
    if agreed.format == Format.CASH:
        return terms.describe(agreed)
    return lines(
        _("**Tournament** · entry {fee:chips}", fee=agreed.buy_in)
        if agreed.buy_in
        else _("**Tournament** · free entry"),
        _("About {length:length} · {clock} s to act", length=agreed.length, clock=agreed.clock_s),
        terms.game_line(agreed),
        rarer_terms(agreed),
    )


def not_on(days: list[date]) -> str:
    # Translators: the nights of a series that are skipped.
    return _("not on {days}", days=_some([day(it) for it in days])) if days else ""


def next_night(at: float | None) -> str:
    return _("**Next night:** {at:F}", at=at) if at else ""


def session_screens(sessions: list[Session], now: float) -> list[Screen]:
    """The soonest first."""
    listed = []
    for session in sorted(sessions, key=lambda it: it.next_at(now) or 0):
        plan, at = session.plan, session.next_at(now)
        host = _("host: {host}", host=name(plan.host))
        listed.append(
            lines(
                _("**{name:text}** in {home:channel}", name=plan.name, home=session.channel_id),
                _("{at:F}, {at:R}", at=at) if at else _("Under way"),
                small(fixtures.week(plan)),
                small(repeats(plan.schedule), length(plan.terms.length), host),
                small(not_on(session.skipped(now)), _moved(session, now)),
            )
        )
    return [Screen.of(*it, accent=FELT) for it in pages_of(listed, SESSIONS_PER_MESSAGE)]


def change_screen(change: Change, now: float) -> Screen:
    """Before and after, of only what differs."""
    old, new = list(_facts(change.before, now)), list(_facts(change.after, now))
    differ = [(was, it) for was, it in zip(old, new, strict=True) if was != it]
    title = change.after.plan.name
    if not differ:
        return Screen.of(_("**{name:text}** was already so. Nothing has changed.", name=title))
    return Screen.of(
        _("**{name:text}** changes from its next night.", name=title),
        lines(_("**Before**"), *(was for was, __ in differ)),
        lines(_("**After**"), *(it for __, it in differ)),
    )


def skip_screen(session: Session, start: Start, now: float) -> Screen:
    return Screen.of(
        lines(
            _("**{name:text}** on {at:D} is skipped.", name=session.plan.name, at=start.at),
            next_night(session.next_at(now)),
        ),
        *rows(button(pgettext("a skip", "Undo"), "unskip", session.id, start.day.toordinal())),
    )


def session_posts(session: Session) -> list[Post]:
    plan, posts = session.plan, []
    if session.unshown and not session.cancelled:
        text = ngettext(
            "**{name:text}** was skipped on {days}, because I could not post here.",
            "**{name:text}** was skipped {count} times, because I could not post here: {days}.",
            len(session.unshown),
            name=plan.name,
            days=_some([moment(at, "D") for at in session.unshown]),
        )
        if plan.schedule.repeat == Repeat.ONCE:
            text = lines(text, _("`/session schedule` plans another."))
        else:
            text = lines(text, _("The series goes on."))
        # Not fixed, as other pings are, so that it is tried until Discord takes it.
        posts.append(Post(f"unshown {session.unshown[-1]:.0f}", pinging(text, [plan.host.user_id])))
    if session.open and (at := session.put_back_to):
        text = _(
            "**{name:text}** is put back to {at:F}, as its league still has nights to play. "
            "`/session move` picks another time.",
            name=plan.name,
            at=at,
        )
        posts += pings(f"put back {at:.0f}", text, [plan.host.user_id])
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


def _facts(session: Session, now: float) -> Iterator[str]:
    plan, at, skips = session.plan, session.next_at(now), session.skipped(now)
    yield _("Name: {name:text}", name=plan.name)
    yield describe(plan.schedule)
    yield _("Next night: {at:F}", at=at) if at else _("No next night")
    yield _("Skipped: {days}", days=_some([day(it) for it in skips])) if skips else _("No skips")
    yield _moved(session, now) or _("No night apart from the usual time")
    yield fixtures.counts_in(plan)
    yield plan_terms(plan)
    # Translators: a night's announcement notifies this role.
    yield _("Pings {role:role}", role=plan.role_id) if plan.role_id else _("Pings no role")


def _moved(session: Session, now: float) -> str:
    moves = sorted(at for it, at in session.moves.items() if at > now and it not in session.skips)
    return _("Not at the usual time: {days}", days=_some([*map(_full, moves)])) if moves else ""


def _full(at: float) -> str:
    return moment(at, "f")


def _some(days: list[str]) -> str:
    shown = days[:DATES_SHOWN]
    if more := len(days) - len(shown):
        shown.append(ngettext("{count} later date", "{count} later dates", more))
    return listing(shown)
