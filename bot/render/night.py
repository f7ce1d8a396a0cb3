"""Every message that a night calls for."""

from bot.nights.night import HOLD_S, REMINDER_S, Closing, Night, Outcome
from bot.nights.session import Answer
from bot.render.language import N_, _, ngettext, plain
from bot.render.night_results import results_screens
from bot.render.people import name
from bot.render.pings import pings
from bot.render.schedule import next_night, not_on, plan_terms, repeats
from bot.render.screen import FELT, Post, Screen, Tone, button, lines, pinging, rows, small

NAMES_SHOWN = 20
"""Of each answer. They are the latest, so that whoever answers sees their name appear."""

_ANSWERS = {Answer.GOING: N_("Going"), Answer.MAYBE: N_("Maybe"), Answer.NO: N_("Can't")}
_OFF = {
    Outcome.TOO_FEW: N_(
        "**{name:text}** on {at:D} is called off, as too few came. Thanks to those who did."
    ),
    Outcome.SKIPPED: N_("**{name:text}** on {at:D} is skipped."),
    Outcome.CLOSED: N_("**{name:text}** on {at:D} is called off by its host."),
    Outcome.MISSED: N_(
        "**{name:text}** on {at:D} was skipped, because I was offline. Sorry about that."
    ),
    Outcome.NO_ROOM: N_(
        "**{name:text}** on {at:D} is called off: I had no place for its table. "
        "It needs a free channel, or Create Public Threads and Send Messages in Threads."
    ),
}
"""The session itself tells of the other outcomes."""


def night_posts(night: Night, *, pictures: bool) -> list[Post]:
    posts = [Post("announcement", _announcement(night), live=night.upcoming)]
    title, at, moves = night.plan.name, night.starts_at, night.announcement.moves
    coming = [it.user_id for it in night.answered(Answer.GOING, Answer.MAYBE)]
    if night.upcoming and moves:
        moved = _("**{name:text}** has moved to {at:F}.", name=title, at=at)
        posts += pings(f"moved {moves}", moved, coming)
    elif night.upcoming and night.announcement.restored:
        back = _("**{name:text}** on {at:F} is back on. Earlier answers stand.", name=title, at=at)
        posts += pings("restored", back, coming)
    if night.open and (sent := night.reminding.sent) and (sent.user_ids or sent.role_id):
        if sent.at < at:
            word = _("**{name:text}** starts {at:R}.", name=title, at=at)
        else:
            word = _("**{name:text}** is starting.", name=title)
        posts += pings(f"reminder {moves}", word, sent.user_ids, sent.role_id)
    if night.running:
        posts += _calls(night)
    elif (closing := night.closing) and closing.results:
        players = not night.seating.tournament_id  # a tournament lists its own places
        screens = results_screens(
            closing.results, closing.next_at, pictures=pictures, players=players
        )
        posts += [Post(f"results {page}", it, fixed=True) for page, it in enumerate(screens)]
    elif closing and closing.outcome in _OFF:
        told = coming if closing.outcome == Outcome.SKIPPED else []
        posts += pings("off", _off(night, closing), told)
    return posts


def _announcement(night: Night) -> Screen:
    plan, at = night.plan, night.starts_at
    if not night.upcoming:
        return Screen.of(_stub(night))
    return Screen.of(
        lines(
            f"## {plain(plan.name)}",
            _("**{at:F}**, {at:R}", at=at),
            small(repeats(plan.schedule), not_on(night.announcement.skips)),
        ),
        plan_terms(plan),
        lines(*(_answered(night, answer) for answer in Answer)),
        lines(
            small(
                _("I remind you {lead:duration} before. Answering costs no chips.", lead=REMINDER_S)
            ),
            small(_("Host: {host}", host=name(plan.host)), _("play money")),
        ),
        *rows(
            *(
                button(label(), "rsvp", night.id, it, tone=Tone.GO if it == "going" else Tone.QUIET)
                for it, label in _ANSWERS.items()
            )
        ),
        accent=FELT,
    )


def _stub(night: Night) -> str:
    """What the announcement shrinks to."""
    title, at = night.plan.name, night.starts_at
    if not night.closing:
        return _("**{name:text}** · {at:F} · under way", name=title, at=at)
    if night.closing.outcome == Outcome.PLAYED:
        return _("**{name:text}** · {at:F} · played", name=title, at=at)
    if night.closing.outcome == Outcome.DEFERRED:
        return _(
            "**{name:text}** · {at:F} · still on, and announced in its turn", name=title, at=at
        )
    return _("**{name:text}** · {at:F} · off", name=title, at=at)


def _answered(night: Night, answer: Answer) -> str:
    if not (members := night.answered(answer)):
        return ""
    names = ", ".join(name(member) for member in members[-NAMES_SHOWN:])
    if len(members) > NAMES_SHOWN:
        more = len(members) - NAMES_SHOWN
        names = ngettext(
            "{names} and {count} other", "{names} and {count} others", more, names=names
        )
    label = _ANSWERS[answer]()
    return _("**{answer} ({count}):** {names}", answer=label, count=len(members), names=names)


def _calls(night: Night) -> list[Post]:
    """The start, the warning and the last deal. Tables in threads show the last two themselves."""
    title, seating, countdown = night.plan.name, night.seating, night.countdown
    called = [member.user_id for member in seating.called]
    threads = [it for it in seating.channels if it != night.channel_id]
    if seating.tournament_id:
        if threads:
            word = _("**{name:text}** is open in {ids:channels}.", name=title, ids=threads)
        else:
            word = _(
                "**{name:text}** is open. Press `Sit down` on the tournament to enter.", name=title
            )
        return pings("open", word, called) if seating.channels and (called or threads) else []
    until = seating.held_since + HOLD_S
    text = lines(
        _("**{name:text}** is open.", name=title),
        _("Seats are held for those going until {at:t}.", at=until) if seating.holds else None,
        _("In threads: {ids:channels}", ids=threads) if threads else None,
        None if seating.threads else small(_("I cannot open threads here, so no table is added.")),
    )
    sit = (button(_("Sit down"), "join", night.id, tone=Tone.GO),)
    ended = Screen.of(_("**{name:text}** has ended.", name=title))
    posts = [Post("open", pinging(text, called, sit), ended)]
    if countdown.warned:
        posts += pings(f"warning {countdown.extensions}", _warning(night), [])
    if countdown.last_call:
        word = _(
            "**{name:text}**: the next deal is the **last deal**. Then everybody is cashed out.",
            name=title,
        )
        posts += pings(f"last {countdown.extensions}", word, [])
    return posts


def _warning(night: Night) -> str:
    if at := night.orders.ends_at:
        return _("**{name:text}** is nearly over: last deal {at:R}.", name=night.plan.name, at=at)
    return ngettext(
        "**{name:text}** is nearly over: {count} deal to go.",
        "**{name:text}** is nearly over: {count} deals to go.",
        night.countdown.deals_left or 0,
        name=night.plan.name,
    )


def _off(night: Night, closing: Closing) -> str:
    more = closing.also_missed
    return lines(
        _OFF[closing.outcome](name=night.plan.name, at=night.starts_at),
        ngettext("I missed {count} later night too.", "I missed {count} later nights too.", more)
        if more
        else None,
        _("Any chips are back in their wallets.") if night.seating.opened_at else None,
        next_night(closing.next_at),
    )
