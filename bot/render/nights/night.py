"""Draws a night's messages: its announcement, its calls and its results."""

from bot.core.terms import Format
from bot.nights.night import HOLD_S, REMINDER_S, Closing, Night, Outcome, Phase
from bot.nights.session import Answer
from bot.render.language import N_, _, ngettext, plain
from bot.render.manage_buttons import manage_button
from bot.render.nights import fixtures
from bot.render.nights.notices import notice_posts
from bot.render.nights.results import results_screens
from bot.render.nights.schedule import hosted_by, not_on, plan_terms, repeats, unusual_times
from bot.render.paging import pages_of
from bot.render.people import name
from bot.render.pings import pings
from bot.render.screen import FELT, Post, Screen, Tone, button, lines, pinging, rows, small
from bot.render.tables.table import nearly_over
from bot.storage.members import Member

NAMES_SHOWN = 60
"""In all. They are the latest of each answer, so that whoever answers sees their name appear."""
NAMES_PER_MESSAGE = 70

_ENTERING = N_(
    "`Enter` deals you in at the start, with no further tap. The fee of {fee:chips} is taken then. "
    "To withdraw, press another answer."
)
# Translators: answers to an invitation.
_ENTERING_FREE = N_(
    "`Enter` deals you in at the start, with no further tap. To withdraw, press another answer."
)
_ANSWERS = {Answer.GOING: N_("Going"), Answer.MAYBE: N_("Maybe"), Answer.NO: N_("Can't")}
_OFF = {
    Outcome.TOO_FEW: N_(
        "**{name:text}** on {at:D} is called off, as too few came. Thanks to those who did."
    ),
    Outcome.CLOSED: N_("**{name:text}** on {at:D} is called off by its host."),
    Outcome.MISSED: N_(
        "**{name:text}** on {at:D} was skipped, because I was offline. Sorry about that."
    ),
    Outcome.NO_ROOM: N_(
        "**{name:text}** on {at:D} is called off: I had no place for its table. "
        "It needs a free channel, or Create Public Threads and Send Messages in Threads."
    ),
}
"""The session, or a notice, tells of the other outcomes."""


def night_posts(night: Night, *, pictures: bool) -> list[Post]:
    closing, posts = night.closing, []
    if night.phase != Phase.PLANNED and not (closing and closing.outcome == Outcome.WITHDRAWN):
        # Fleeting, so that a night that comes back is announced at the foot of the channel.
        posts.append(Post("announcement", _announcement(night), fleeting=True, live=night.upcoming))
    posts += notice_posts(night)
    if night.running:
        posts += _calls(night)
    elif closing and closing.results:
        players = not night.seating.tournament_id  # a tournament lists its own places
        screens = results_screens(closing.results, pictures=pictures, players=players)
        posts += [Post(f"results {page}", it, fixed=True) for page, it in enumerate(screens)]
        posts += fixtures.closing_posts(closing.results)
    elif closing and closing.outcome in _OFF:
        posts += pings("off", _off(night, closing), [])
    return posts


def _announcement(night: Night) -> Screen:
    plan, at = night.plan, night.starts_at
    if not night.upcoming:
        held = not night.closing or (night.closing.results and night.closing.results.league)
        return Screen.of(lines(_stub(night), small(fixtures.week(plan)) if held else None))
    tournament = plan.terms.format == Format.TOURNAMENT
    if tournament:
        coming = button(_("Enter"), "register", night.id, plan.terms.buy_in, tone=Tone.GO)
    else:
        coming = button(_ANSWERS[Answer.GOING](), "rsvp", night.id, Answer.GOING, tone=Tone.GO)
    entering = _ENTERING(fee=plan.terms.buy_in) if plan.terms.buy_in else _ENTERING_FREE()
    groups = [(label, members) for label, members in _groups(night) if members]
    most = NAMES_SHOWN // max(3, len(groups))
    crowded = any(len(members) > most for __, members in groups)
    return Screen.of(
        lines(
            f"## {plain(plan.name)}",
            fixtures.week(plan),
            _("**{at:F}**, {at:R}", at=at),
            small(repeats(plan.schedule), not_on(night.announcement.later_skips)),
            small(unusual_times(night.announcement.later_moves)),
        ),
        plan_terms(plan),
        fixtures.finalists(plan),
        lines(*(_answered(label, members, most) for label, members in groups)),
        small(entering if tournament else None),
        lines(
            small(
                _("I remind you {lead:duration} before. Answering costs no chips.", lead=REMINDER_S)
            ),
            small(hosted_by(night.hosts), _("play money")),
        ),
        (
            coming,
            *(button(_ANSWERS[it](), "rsvp", night.id, it) for it in (Answer.MAYBE, Answer.NO)),
        ),
        *rows(
            manage_button(night.id),
            button(_("All answers"), "answers", night.id) if crowded else None,
        ),
        accent=FELT,
    )


def _stub(night: Night) -> str:
    """What the announcement shrinks to."""
    title, at = night.plan.name, night.starts_at
    if not night.closing:
        if not night.started:
            return _("**{name:text}** · {at:F} · open", name=title, at=at)
        return _("**{name:text}** · {at:F} · under way", name=title, at=at)
    if night.closing.outcome == Outcome.PLAYED:
        return _("**{name:text}** · {at:F} · played", name=title, at=at)
    # Translators: the night did not take place.
    return _("**{name:text}** · {at:F} · not played", name=title, at=at)


def answers_screens(night: Night) -> list[Screen]:
    """Every name, in as many messages as that takes."""
    return [
        Screen.of(_listed(label, len(members), ", ".join(map(name, page))))
        for label, members in _groups(night)
        for page in pages_of(members, NAMES_PER_MESSAGE)
    ]


def _groups(night: Night) -> list[tuple[str, list[Member]]]:
    entered = list(night.entered)
    going = [it for it in night.answered(Answer.GOING) if it not in entered]
    tournament = night.terms.format == Format.TOURNAMENT
    return [
        (_("Entered"), entered),
        (_("Must enter again"), night.answered(Answer.LAPSED)),
        (_("Not entered yet") if tournament else _ANSWERS[Answer.GOING](), going),
        *((_ANSWERS[it](), night.answered(it)) for it in (Answer.MAYBE, Answer.NO)),
    ]


def _answered(label: str, members: list[Member], most: int) -> str:
    names = ", ".join(name(member) for member in members[-most:])
    if (more := len(members) - most) > 0:
        names = ngettext(
            "{names} and {count} other", "{names} and {count} others", more, names=names
        )
    return _listed(label, len(members), names)


def _listed(label: str, count: int, names: str) -> str:
    return _("**{answer} ({count}):** {names}", answer=label, count=count, names=names)


def _calls(night: Night) -> list[Post]:
    """The start, the warning and the last deal. Tables in threads show the last two themselves."""
    title, seating, countdown = night.plan.name, night.seating, night.countdown
    called = [member.user_id for member in seating.called]
    threads = [it for it in seating.channels if it != night.channel_id]
    if seating.tournament_id:
        if threads:
            text = _("**{name:text}** is open in {ids:channels}.", name=title, ids=threads)
        else:
            text = _(
                "**{name:text}** is open. Press `Sit down` on the tournament to enter.", name=title
            )
        return pings("open", text, called) if seating.channels and (called or threads) else []
    until = seating.held_since + HOLD_S
    text = lines(
        _("**{name:text}** is open.", name=title),
        _("Seats are held for those who said `Going`, and are given up {at:R}.", at=until)
        if seating.holds
        else None,
        _("In threads: {ids:channels}", ids=threads) if threads else None,
        None if seating.threads else small(_("I cannot open threads here, so no table is added.")),
    )
    sit = (button(_("Sit down"), "join", night.id, tone=Tone.GO),)
    ended = Screen.of(_("**{name:text}** has ended.", name=title))
    posts = [Post("open", pinging(text, called, sit), ended)]
    if countdown.warned:
        text = nearly_over(title, night.orders.ends_at, countdown.deals_left)
        posts += pings(f"warning {countdown.extensions}", text, [])
    if countdown.last_call:
        text = _(
            "**{name:text}**: the **last hand** is next. Then everybody is cashed out.",
            name=title,
        )
        posts += pings(f"last {countdown.extensions}", text, [])
    return posts


def _off(night: Night, closing: Closing) -> str:
    more = closing.also_missed
    return lines(
        _OFF[closing.outcome](name=night.plan.name, at=night.starts_at),
        ngettext("I missed {count} later night too.", "I missed {count} later nights too.", more)
        if more
        else None,
        _("Any chips that were paid in are back in the players' wallets.")
        if night.seating.opened_at
        else None,
    )
