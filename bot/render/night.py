"""Every message that a night calls for, and the list of sessions."""

from dataclasses import replace

from bot.core.terms import Format
from bot.nights.night import HOLD_S, REMINDER_S, Answer, Night, Outcome, Plan, Session
from bot.nights.recurrence import Repeat
from bot.render import terms
from bot.render.language import chips, listing, moment, plain
from bot.render.night_results import next_night, sheet_screens
from bot.render.people import name
from bot.render.screen import FELT, Post, Screen, Tone, button, lines, pinging, rows, small
from bot.render.words import count

NAMES_SHOWN = 20
"""Of each answer. They are the latest, so that whoever answers sees their name appear."""
PINGS_PER_MESSAGE = 70
SKIPS_SHOWN = 5
SESSIONS_PER_MESSAGE = 10

_ANSWERS = {Answer.GOING: "Going", Answer.MAYBE: "Maybe", Answer.NO: "Can't"}
_OFF = {
    Outcome.TOO_FEW: "is called off, as too few came. Thanks to those who did.",
    Outcome.SKIPPED: "is skipped.",
    Outcome.CANCELLED: "is cancelled.",
    Outcome.CLOSED: "is called off by its host.",
    Outcome.MISSED: "was skipped, because I was offline. Sorry about that.",
    Outcome.NO_ROOM: "is called off: I had no place for its table. "
    "It needs a free channel, or Create Public Threads and Send Messages in Threads.",
}


def night_posts(night: Night, *, pictures: bool) -> list[Post]:
    posts = [Post("announcement", _announcement(night), live=night.upcoming)]
    title = f"**{plain(night.plan.name)}**"
    coming = [it.user_id for it in night.answered(Answer.GOING, Answer.MAYBE)]
    if night.upcoming and night.moves:
        moved = f"{title} has moved to {moment(night.starts_at, 'F')}."
        posts += _pings(f"moved {night.moves}", moved, coming)
    if night.open and (it := night.reminder) and (it.user_ids or it.role_id):
        when = f"starts {moment(night.starts_at)}" if it.at < night.starts_at else "is starting"
        posts += _pings(f"reminder {night.moves}", f"{title} {when}.", [*it.user_ids], it.role_id)
    if night.running:
        posts += _calls(night, title)
    elif night.sheet:
        # A tournament lists its own places.
        players = not night.tournament_id
        screens = sheet_screens(night.sheet, night.next_at, pictures=pictures, players=players)
        posts += [Post(f"results {at}", it, fixed=True) for at, it in enumerate(screens)]
    elif night.outcome:
        by_host = night.outcome in (Outcome.SKIPPED, Outcome.CANCELLED)
        posts += _pings("off", _off(night, title), coming if by_host else [])
    return posts


def plan_terms(plan: Plan) -> str:
    agreed = plan.terms
    if agreed.format == Format.CASH:
        return terms.describe(agreed)
    fee = f"entry {chips(agreed.buy_in)}" if agreed.buy_in else "free entry"
    return f"**Tournament** · {fee}\nAbout {agreed.length} · {agreed.clock_s} s to act"


def session_screens(sessions: list[Session], now: float) -> list[Screen]:
    """The soonest first."""
    listed = []
    for session in sorted(sessions, key=lambda it: next(it.coming(now), 0)):
        plan, start = session.plan, next(session.coming(now), None)
        listed.append(
            lines(
                f"**{plain(plan.name)}** in <#{session.channel_id}>",
                f"{moment(start, 'F')}, {moment(start)}" if start else "Under way",
                small(_repeats(plan), str(plan.terms.length), f"host: {name(plan.host)}"),
            )
        )
    pages = range(0, len(listed), SESSIONS_PER_MESSAGE)
    return [Screen.of(*listed[at : at + SESSIONS_PER_MESSAGE], accent=FELT) for at in pages]


def _repeats(plan: Plan) -> str:
    words = "" if plan.schedule.repeat == Repeat.ONCE else plain(str(plan.schedule))
    return words[:1].upper() + words[1:]


def _announcement(night: Night) -> Screen:
    plan, start = night.plan, night.starts_at
    title, when = plain(plan.name), moment(start, "F")
    if not night.upcoming:
        played = night.outcome == Outcome.PLAYED
        state = "under way" if night.open else "played" if played else "off"
        return Screen.of(f"**{title}** · {when} · {state}")
    skips = [f"{day.day} {day:%B}" for day in night.skips[:SKIPS_SHOWN]]
    if more := len(night.skips) - len(skips):
        skips.append(count(more, "later date"))
    return Screen.of(
        lines(
            f"## {title}",
            f"**{when}**, {moment(start)}",
            small(_repeats(plan), f"not on {listing(skips)}" if skips else None),
        ),
        plan_terms(plan),
        lines(*(_answered(night, answer) for answer in Answer)),
        lines(
            small(f"I remind you {REMINDER_S // 60} minutes before. Answering costs no chips."),
            small(f"Host: {name(plan.host)}", "play money"),
        ),
        *rows(
            *(
                button(label, "rsvp", night.id, it, tone=Tone.GO if it == "going" else Tone.QUIET)
                for it, label in _ANSWERS.items()
            )
        ),
        accent=FELT,
    )


def _answered(night: Night, answer: Answer) -> str:
    members = night.answered(answer)
    names = [name(member) for member in members[-NAMES_SHOWN:]]
    more = f" and {count(len(members) - len(names), 'other')}" * (len(members) > len(names))
    return f"**{_ANSWERS[answer]} ({len(members)}):** {', '.join(names)}{more}" * bool(members)


def _calls(night: Night, title: str) -> list[Post]:
    """The start, the warning and the last deal. Tables in threads show the last two themselves."""
    called, key = [member.user_id for member in night.called], night.extensions
    if night.tournament_id:
        word = f"{title} is open. Press `Sit down` on the tournament to enter."
        return _pings("open", word, called) if called else []
    threads = " ".join(f"<#{it}>" for it in night.channels if it != night.channel_id)
    details = lines(
        f"Seats are held for those going until {moment(night.held_since + HOLD_S, 't')}."
        * bool(night.holds),
        threads and f"In threads: {threads}",
        None if night.threads else small("I cannot open threads here, so no table is added."),
    )
    sit = (button("Sit down", "join", night.id, tone=Tone.GO),)
    screen = pinging(lines(f"{title} is open.", details), called, sit)
    posts = [Post("open", screen, Screen.of(f"{title} has ended."))]
    if night.warned:
        left = count(night.deals_left or 0, "deal")
        word = (
            f"last deal {moment(night.orders.ends_at)}" if night.orders.ends_at else f"{left} to go"
        )
        posts += _pings(f"warning {key}", f"{title} is nearly over: {word}.", [])
    if night.last_call:
        word = f"{title}: the next deal is the **last deal**. Then everybody is cashed out."
        posts += _pings(f"last {key}", word, [])
    return posts


def _off(night: Night, title: str) -> str:
    assert night.outcome
    more = night.also_missed
    return lines(
        f"{title} on {moment(night.starts_at, 'D')} {_OFF[night.outcome]}",
        f"I missed {count(more, 'later night')} too." if more else None,
        "Any chips are back in their wallets." if night.opened_at else None,
        next_night(night.next_at),
    )


def _pings(
    key: str, text: str, user_ids: list[int | None], role_id: int | None = None
) -> list[Post]:
    """The text, as many times as it takes to mention everybody."""
    starts = range(0, len(user_ids) or 1, PINGS_PER_MESSAGE)
    screens = [pinging(text, user_ids[at : at + PINGS_PER_MESSAGE]) for at in starts]
    if role_id:
        first = screens[0]
        screens[0] = replace(
            first, blocks=(f"<@&{role_id}> {first.blocks[0]}",), ping_roles=(role_id,)
        )
    return [Post(f"{key} {at}", screen, fixed=True) for at, screen in enumerate(screens)]
