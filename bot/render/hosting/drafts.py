"""Draws a draft: what it would do, the pickers that change it, and then what it has done."""

from collections.abc import Sequence

from bot.actions.drafts.choosing import DraftView
from bot.actions.drafts.confirming import Outcome, Planned
from bot.actions.drafts.draft import Draft, Goal
from bot.actions.nights.scheduling import Change
from bot.core.terms import resolve_terms
from bot.message import Message
from bot.nights.calendar import Calendar
from bot.render.language import N_, _, plain
from bot.render.leagues.running import length_of
from bot.render.leagues.standings import rules
from bot.render.manage_buttons import back_button, league_button, manage_button
from bot.render.messages import say
from bot.render.nights import changes, fixtures
from bot.render.nights.schedule import game_terms, hosted_by, repeats
from bot.render.screen import FELT, Button, Picker, Screen, Tone, button, lines, rows, small
from bot.render.structure import terms_label

_TITLES = {
    Goal.TABLE: N_("New table"),
    Goal.NIGHT: N_("New night"),
    Goal.LEAGUE: N_("New league"),
    Goal.FINAL: N_("The league's final"),
    Goal.EDIT: N_("Edit"),
}
_CONFIRM = {
    Goal.TABLE: N_("Confirm: open it"),
    Goal.NIGHT: N_("Confirm: announce it"),
    Goal.LEAGUE: N_("Confirm: start it"),
    Goal.FINAL: N_("Confirm: plan it"),
    Goal.EDIT: N_("Confirm: change it"),
}


def title(goal: Goal) -> str:
    return _TITLES[goal]()


def draft_screen(
    view: DraftView,
    outcome: Outcome | Message,
    pickers: Sequence[Picker],
    page: int,
    note: str | None,
) -> Screen:
    """``note`` says what was wrong with the last thing that the host did."""
    draft, terms = view.draft, resolve_terms(view.options)
    heading = f"### {title(draft.goal)}"
    if draft.mistyped:
        again = button(_("Try again…"), "draft-when", draft.id, tone=Tone.MAIN)
        return Screen.of(lines(heading, note and f"⚠️ {note}"), (again,), accent=FELT)
    faults = [note, say(outcome) if isinstance(outcome, Message) else None]
    when = _("Time…") if draft.goal == Goal.FINAL else _("Name and time…")
    rare = terms_label(terms)
    return Screen.of(
        lines(heading, *_what_it_does(outcome)),
        None if _differs(outcome) else game_terms(terms),
        *pickers,
        lines(*(f"⚠️ {it}" for it in faults if it)),
        changes.will_lapse(outcome.lapsing) if isinstance(outcome, Change) else None,
        *rows(
            button(_("Main settings") if page else _("More settings"), "draft", draft.id, 1 - page),
            None if draft.goal == Goal.TABLE else button(when, "draft-when", draft.id),
            button(rare, "draft-rare", draft.id) if page and rare else None,
        ),
        *rows(
            _confirm(draft, outcome),
            back_button(draft.target_id) if view.edited else None,
        ),
        accent=FELT,
    )


def done_screen(outcome: Outcome, why_no_threads: Message | None) -> Screen:
    if isinstance(outcome, Change):
        back = back_button(outcome.after.session.id)
        return Screen.of(*changes.edited_screen(outcome).blocks, (back,))
    if not isinstance(outcome, Planned):
        return Screen.of(_("It is open, just below. Press `Sit down` there to play."))
    session = outcome.series[0].session
    if session.night_id:
        told = _("**{name:text}** is announced, just below.", name=session.plan.name)
    elif session.plan.final:
        told = _("The final is planned. I announce it after the league's last night.")
    else:
        told = say(Message("league.no_week", name=session.plan.name))
    return Screen.of(
        lines(
            told, say(Message("session.no_threads", why=why_no_threads)) if why_no_threads else None
        ),
        (league_button(outcome.league.id) if outcome.league else manage_button(session.id),),
    )


def _confirm(draft: Draft, outcome: Outcome | Message) -> Button:
    edit = outcome if isinstance(outcome, Change) else None
    ready = _differs(edit) if edit else not isinstance(outcome, Message)
    call = "draft-confirm", draft.id, draft.revision, edit.lapsing if edit else 0
    return button(_CONFIRM[draft.goal](), *call, tone=Tone.GO, enabled=ready)


def _differs(outcome: Outcome | Message) -> bool:
    return isinstance(outcome, Change) and bool(changes.before_and_after(outcome))


def _what_it_does(outcome: Outcome | Message) -> list[str]:
    if isinstance(outcome, Change):
        return changes.before_and_after(outcome) or _series(outcome.after)
    if not isinstance(outcome, Planned):
        return []
    first, *others = outcome.series
    hosts = small(hosted_by(tuple(outcome.hosts))) if len(outcome.hosts) > 1 else ""
    if not (league := outcome.league):
        return [*_series(first), hosts]
    more = [line for it in others for line in (f"**{plain(it.session.plan.name)}**", *_times(it))]
    return [
        f"**{plain(league.name)}**",
        *_times(first),
        *more,
        length_of(league),
        rules(league),
        hosts,
    ]


def _series(series: Calendar) -> list[str]:
    plan = series.session.plan
    return [
        f"**{plain(plan.name)}**",
        *_times(series),
        fixtures.finalists(plan),
        small(fixtures.week(plan)),
    ]


def _times(series: Calendar) -> list[str]:
    at, every = series.next_at, repeats(series.session.plan.schedule)
    if not at:
        return [every]
    return [every, _("Next night: {at:F}", at=at) if every else _("{at:F}, {at:R}", at=at)]
