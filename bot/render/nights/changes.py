"""What a host is told of an edit, a skip or a move, and is asked before a doubtful cancellation."""

from collections.abc import Iterator

from bot.actions.nights.night_changes import NightChange
from bot.actions.nights.scheduling import Change
from bot.nights.calendar import Calendar
from bot.render.language import _, day, ngettext, pgettext
from bot.render.manage_buttons import back_button
from bot.render.nights import fixtures
from bot.render.nights.schedule import describe, list_entry, plan_terms, some, unusual_times
from bot.render.screen import Screen, Tone, button, lines
from bot.typed.when import Repeat


def edited_screen(change: Change) -> Screen:
    title = change.after.session.plan.name
    if not (told := before_and_after(change)):
        return Screen.of(
            _("**{name:text}** already has those settings. Nothing has changed.", name=title)
        )
    return Screen.of(lines(*told, _lapsed(change.lapsing)))


def before_and_after(change: Change) -> list[str]:
    """Of only what differs. Nothing, if nothing does."""
    before, after = (lines(*_facts(it)).splitlines() for it in (change.before, change.after))
    if before == after:
        return []
    return [
        _("**{name:text}** changes from its next night.", name=change.after.session.plan.name),
        lines(_("**Before**"), *[it for it in before if it not in after] or ["—"]),
        lines(_("**After**"), *[it for it in after if it not in before] or ["—"]),
        _left_as_it_was(change),
    ]


def will_lapse(count: int) -> str:
    """The warning before a change that costs entries."""
    if not count:
        return ""
    return "⚠️ " + ngettext(
        "{count} player has entered, and will have to enter again.",
        "{count} players have entered, and will have to enter again.",
        count,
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
            _lapsed(change.lapsing) or _("The move cancels no answers or entries."),
            None if single else _("The other nights stay as they are."),
        )
    )


def moving_screen(change: NightChange) -> Screen:
    """Asks before a move."""
    night, single = change.night, change.night.plan.schedule.repeat == Repeat.ONCE
    call = "move", night.session_id, change.day.toordinal(), round(night.starts_at)
    return Screen.of(
        lines(
            _(
                "Move **{name:text}** from {was:F} to {at:F}?",
                name=night.plan.name,
                was=change.was_at,
                at=night.starts_at,
            ),
            will_lapse(change.lapsing) or _("The move cancels no answers or entries."),
            None if single else _("The other nights stay as they are."),
        ),
        (
            button(_("Confirm: move it"), *call, int(bool(change.lapsing)), tone=Tone.GO),
            back_button(night.session_id),
        ),
    )


def restoring_screen(change: NightChange) -> Screen:
    """Asks before a night comes back at such short notice that it costs entries."""
    night = change.night
    call = "confirm-unskip", night.session_id, night.day.toordinal()
    question = _("Bring back **{name:text}** on {at:F}?", name=night.plan.name, at=night.starts_at)
    return Screen.of(
        lines(question, will_lapse(change.lapsing)),
        (
            button(_("Confirm: bring it back"), *call, tone=Tone.GO),
            back_button(night.session_id),
        ),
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
        "{count} player had entered with the old settings. I have asked them to enter again.",
        "{count} players had entered with the old settings. I have asked them to enter again.",
        count,
    )


def _left_as_it_was(change: Change) -> str:
    """The series has new times, and its next night does not follow them."""
    old, new = change.before.session.plan.schedule, change.after.session.plan.schedule
    night = change.after.next
    if not night or night.at_usual_time or old == new:
        return ""
    return _("The next night stays at {at:F}. To change that, move the night.", at=night.starts_at)


def _facts(calendar: Calendar) -> Iterator[str]:
    plan, at = calendar.session.plan, calendar.next_at
    skips = [day(it.held_on) for it in calendar.skipped]
    yield _("Name: {name:text}", name=plan.name)
    yield describe(plan.schedule)
    yield _("Next night: {at:F}", at=at) if at else _("No next night")
    yield _("Skipped: {days}", days=some(skips)) if skips else _("No night is skipped")
    moves = unusual_times([it.starts_at for it in calendar.unusual])
    yield moves or _("Every night is at the usual time")
    yield fixtures.counts_in(plan)
    yield plan_terms(plan)
    # Translators: a night's announcement notifies this role.
    yield _("Pings {role:role}", role=plan.role_id) if plan.role_id else _("Pings no role")
