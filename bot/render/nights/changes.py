"""What a host is told of an edit, a skip or a move, and is asked before a doubtful cancellation."""

from collections.abc import Iterator

from bot.actions.nights.night_changes import NightChange
from bot.actions.nights.scheduling import Change
from bot.nights.calendar import Calendar
from bot.render.language import _, day, ngettext, pgettext
from bot.render.nights import fixtures
from bot.render.nights.schedule import describe, list_entry, plan_terms, some, unusual_times
from bot.render.screen import Screen, Tone, button, lines
from bot.typed.when import Repeat


def edited_screen(change: Change) -> Screen:
    """Before and after, of only what differs."""
    pairs = zip(_facts(change.before), _facts(change.after), strict=True)
    differ = [(was, it) for was, it in pairs if was != it]
    title = change.after.session.plan.name
    if not differ:
        return Screen.of(_("**{name:text}** was already so. Nothing has changed.", name=title))
    return Screen.of(
        _("**{name:text}** changes from its next night.", name=title),
        lines(_("**Before**"), *(was for was, __ in differ)),
        lines(_("**After**"), *(it for __, it in differ)),
        lines(_left_as_it_was(change), _lapsed(change.lapsing)),
    )


def skipped_screen(change: NightChange) -> Screen:
    night = change.night
    undo = button(pgettext("a skip", "Undo"), "unskip", night.session_id, night.day.toordinal())
    return Screen.of(
        lines(
            _("**{name:text}** on {at:D} is skipped.", name=night.plan.name, at=night.starts_at),
            _("**Next night:** {at:F}", at=change.next_at) if change.next_at else None,
        ),
        (undo,),
    )


def restored_screen(change: NightChange) -> Screen:
    night = change.night
    text = _("**{name:text}** on {at:F} is back on.", name=night.plan.name, at=night.starts_at)
    return Screen.of(lines(text, _lapsed(change.lapsing)))


def moved_screen(change: NightChange) -> Screen:
    plan, was_at, at = change.night.plan, change.was_at, change.night.starts_at
    single = plan.schedule.repeat == Repeat.ONCE
    return Screen.of(
        lines(
            _("**{name:text}** moves from {was:F} to {at:F}.", name=plan.name, was=was_at, at=at),
            _lapsed(change.lapsing) or _("Its answers stand."),
            None if single else _("The other nights stay as they are."),
        )
    )


def cancel_screen(calendar: Calendar) -> Screen:
    return Screen.of(
        _("Cancel this, with all its nights to come? This cannot be undone."),
        list_entry(calendar),
        (
            button(_("Confirm: cancel it"), "cancel-session", calendar.session.id, tone=Tone.STOP),
            button(_("Keep it"), "keep-session"),
        ),
    )


def _lapsed(count: int) -> str:
    if not count:
        return ""
    return ngettext(
        "{count} entry has lapsed. I have asked that player to enter again.",
        "{count} entries have lapsed. I have asked those players to enter again.",
        count,
    )


def _left_as_it_was(change: Change) -> str:
    """The series has new times, and its next night does not follow them."""
    old, new = change.before.session.plan.schedule, change.after.session.plan.schedule
    night = change.after.next
    if not night or night.at_usual_time or old == new:
        return ""
    return _("The next night stays at {at:F}. `/session move` changes it.", at=night.starts_at)


def _facts(calendar: Calendar) -> Iterator[str]:
    plan, at = calendar.session.plan, calendar.next_at
    skips = [day(it.held_on) for it in calendar.skipped]
    yield _("Name: {name:text}", name=plan.name)
    yield describe(plan.schedule)
    yield _("Next night: {at:F}", at=at) if at else _("No next night")
    yield _("Skipped: {days}", days=some(skips)) if skips else _("No skips")
    moves = unusual_times([it.starts_at for it in calendar.unusual])
    yield moves or _("No night apart from the usual time")
    yield fixtures.counts_in(plan)
    yield plan_terms(plan)
    # Translators: a night's announcement notifies this role.
    yield _("Pings {role:role}", role=plan.role_id) if plan.role_id else _("Pings no role")
