"""Changes a draft, and says what can be chosen in it."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, NamedTuple

from bot.actions import gate, league_lookup, session_lookup
from bot.actions.drafts.draft import Draft, Goal, find, to_change
from bot.actions.gate import Who, allow
from bot.actions.leagues import running
from bot.actions.nights import scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.core.actor import Actor
from bot.core.pace import PaceKind
from bot.core.server import settings_of
from bot.core.structure import Setting, read_structure
from bot.core.terms import Options, resolve_terms, spelled_out
from bot.core.transaction import Transaction
from bot.message import Message, Refusal
from bot.nights.calendar import calendar_of
from bot.nights.session import Plan, Schedule
from bot.storage.leagues import League
from bot.typed.translation import InEnglish

_TABLE_OPTIONS = {it.name for it in fields(Options)}


class DraftView(NamedTuple):
    draft: Draft
    options: Options
    """The draft's, over whatever fills their gaps."""
    edited: Plan | None
    """The plan that an edit starts from."""
    leagues: list[League]
    """Those that the reader may put nights in."""

    @property
    def chosen(self) -> dict[str, Any]:
        """The value of each option, by its name in the commands."""
        asked, plan = self.draft.asked, self.edited
        league, role = asked.league, asked.role_id
        if plan:
            league = league or league_lookup.counted_in(plan)
            role = plan.role_id if role is None else role
        own = {"league": league or league_lookup.SEASON, "role": role}
        return vars(self.draft) | vars(spelled_out(self.options, resolve_terms(self.options))) | own

    def fits(self, name: str, value: Any) -> bool:
        """Whether a choice makes sense, and leaves the game the same kind of game."""
        if name == "best":
            return not (self.draft.nights and value >= self.draft.nights)
        if name not in _TABLE_OPTIONS:
            return True
        try:
            after = resolve_terms(Options(**{name: value}).over(self.options))
        except Refusal:
            return False
        before = resolve_terms(self.options)
        return (
            (name == "format" or after.format == before.format)
            and (name == "pace" or after.pace_kind == before.pace_kind)
            and (name in ("format", "rules") or after.rules.cardroom == before.rules.cardroom)
            and (name != "length" or (after.length.seconds or after.clock_s) >= after.clock_s)
        )


@allow(Who.PLAYERS)
def view(tx: Transaction, actor: Actor, draft_id: int) -> DraftView:
    draft = find(tx, draft_id)
    named = [it for it in league_lookup.visible(tx.db, actor) if it.open and not it.season]
    leagues = [it for it in named if gate.may(tx, actor, it)]
    return DraftView(draft, _options(tx, actor, draft), _edited(tx, actor, draft), leagues)


@allow(Who.PLAYERS)
def pick(tx: Transaction, actor: Actor, draft_id: int, name: str, value: Any) -> None:
    """Set one option, by its name in the commands."""
    draft = to_change(tx, draft_id)
    if name in _TABLE_OPTIONS:
        options = Options(**{name: value}).over(draft.asked.options, keep=draft.goal == Goal.EDIT)
        draft.asked = replace(draft.asked, options=options)
        resolve_terms(_options(tx, actor, draft))
    elif name in ("league", "role"):
        draft.asked = replace(draft.asked, **{"role_id" if name == "role" else name: value})
    else:
        setattr(draft, name, value)
    if draft.nights and draft.best >= draft.nights:
        draft.best = 0


@allow(Who.PLAYERS)
def set_structure(
    tx: Transaction, actor: Actor, draft_id: int, typed: Mapping[str, str], in_english: InEnglish
) -> dict[Setting, Message]:
    """Returns the fields that were refused. The others count."""
    before = resolve_terms(_options(tx, actor, find(tx, draft_id))).structure
    structure, refused = read_structure(typed, in_english, before)
    pick(tx, actor, draft_id, "structure", structure)
    return refused


@allow(Who.PLAYERS)
def set_name_and_time(tx: Transaction, actor: Actor, draft_id: int, given: SessionOptions) -> None:
    """With no ``when``, the time stays."""
    draft = to_change(tx, draft_id)
    asked, draft.mistyped = draft.asked, {}
    if draft.goal == Goal.LEAGUE:
        draft.league_name = given.name or ""
    else:
        asked = replace(asked, name=given.name)
    if given.when and draft.goal == Goal.EDIT:
        asked = replace(asked, when=given.when, repeat=given.repeat, zone=given.zone)
    elif given.when:  # fixed now, so that `in 2 hours` stays the time that was shown
        times, options = scheduling.first_schedule(tx, actor, given)
        if not times.zone_known:
            raise Refusal("session.no_zone")
        resolve_terms(options := options.over(asked.options))
        asked = replace(asked, when=times.typed(), repeat=times.repeat, zone=times.zone)
        asked = replace(asked, options=options)
    draft.asked = asked
    next_night(tx, actor, draft)  # refuses a time that an edit cannot take


@allow(Who.PLAYERS)
def keep_mistyped(tx: Transaction, actor: Actor, draft_id: int, typed: dict[str, str]) -> None:
    to_change(tx, draft_id).mistyped = typed


def next_night(tx: Transaction, actor: Actor, draft: Draft) -> tuple[Schedule, float] | None:
    """The schedule that it would give, and the next start. None while it has no time."""
    if draft.goal == Goal.EDIT:
        session = session_lookup.to_change(tx, actor, draft.target_id)
        calendar = calendar_of(tx, session).copy()
        scheduling.revise(calendar, draft.asked)
        return calendar.session.plan.schedule, calendar.next_at or tx.now
    if not draft.asked.when:
        return None
    times, __ = scheduling.first_schedule(tx, actor, draft.asked)
    return times, times.first_start


def _options(tx: Transaction, actor: Actor, draft: Draft) -> Options:
    options = draft.asked.options
    if plan := _edited(tx, actor, draft):
        return options.over(plan.understood, keep=True)
    if draft.goal == Goal.FINAL:
        league = league_lookup.by_id(tx.db, actor, draft.target_id)
        options = running.final_options(tx, league, options)
    if draft.goal != Goal.TABLE:
        options = replace(options, pace=PaceKind.LIVE)
    return options.over(settings_of(tx.db, actor.guild_id).defaults)


def _edited(tx: Transaction, actor: Actor, draft: Draft) -> Plan | None:
    if draft.goal != Goal.EDIT:
        return None
    return session_lookup.to_change(tx, actor, draft.target_id).plan
