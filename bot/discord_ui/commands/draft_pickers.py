"""Which pickers and fields a draft has, each made from its option's declaration."""

from dataclasses import replace
from datetime import UTC, datetime, time
from functools import partial
from zoneinfo import ZoneInfo

from bot.actions.drafts.choosing import DraftView
from bot.actions.drafts.draft import Goal
from bot.actions.leagues import running
from bot.actions.nights import scheduling
from bot.discord_ui.commands import league_suggestions, time_form
from bot.discord_ui.commands.league_options import FINAL_OPTIONS, LEAGUE_OPTIONS
from bot.discord_ui.commands.night_options import NIGHT_OPTIONS
from bot.discord_ui.commands.routes import Option
from bot.discord_ui.commands.table_options import PACE_OPTIONS, TABLE_OPTIONS
from bot.nights.session import Schedule
from bot.render.language import _
from bot.render.nights.schedule import usual_name
from bot.render.screen import Among, Field, Picker, call_id
from bot.typed.when import Repeat
from bot.typed.when.repeat import DAY
from bot.typed.words import WEEKDAYS

ROLES = ("only", "role")

_OPTIONS = TABLE_OPTIONS | PACE_OPTIONS | LEAGUE_OPTIONS | FINAL_OPTIONS | NIGHT_OPTIONS
_USUAL = ("format", "game", "limit", "buy_in", "length")
_RARE = ("rules", "stakes", "rake", "protection", "rebuys", "clock")
_PAGES = {
    Goal.TABLE: (_USUAL, ("pace", "hours", *_RARE, "only")),
    Goal.NIGHT: (_USUAL, ("league", *_RARE, *ROLES)),
    Goal.LEAGUE: (
        ("nights", "scoring", "format", "buy_in"),
        ("best", "game", "limit", "length", *_RARE, *ROLES),
    ),
    Goal.FINAL: (("top", "stacks", "buy_in", "length"), ("game", "limit", "clock")),
}
_PAGES[Goal.EDIT] = _PAGES[Goal.NIGHT]
"""The usual options, and those under `More settings`."""

_BY_THE_DAY = Repeat.DAILY, Repeat.WEEKDAYS
_USUAL_START = WEEKDAYS.index("friday"), time(20)


def options_of(view: DraftView) -> dict[str, Option]:
    """All that can be picked in it."""
    names = [name for page in _PAGES[view.draft.goal] for name in page]
    if view.edited and view.edited.final:
        names = [it for it in names if it not in ("format", "league")]
    leagues = league_suggestions.counting_choices(view.leagues)
    known = _OPTIONS | {"league": replace(_OPTIONS["league"], choices=leagues)}
    return {name: known[name] for name in names}


def pickers(view: DraftView, page: int) -> list[Picker]:
    """Those that have something to choose from."""
    chosen, made = view.chosen, []
    for name, option in options_of(view).items():
        if name not in _PAGES[view.draft.goal][bool(page)]:
            continue
        call, value = call_id("draft-pick", view.draft.id, page, name), chosen[name]
        if name in ROLES:
            picked = (str(value),) if value else ()
            made.append(Picker(call, option.title, Among.ROLES, picked=picked, least=0))
        elif len((it := option.picker(call, value, partial(view.fits, name))).choices) > 1:
            made.append(it)
    return made


def filled_in(view: DraftView, coming: tuple[Schedule, float] | None, now: float) -> dict[str, str]:
    """The form of a name and a time, as the draft stands. ``coming`` is its next night."""
    draft, asked = view.draft, view.draft.asked
    name = draft.league_name or asked.name or (view.edited.name if view.edited else "")
    if coming:
        times, start = coming
        shown = time_form.filled_in(times.first if _by_weekday(view) else times.local(start))
        if view.edited and _by_weekday(view):
            weekday = times.first_day.weekday()
            kept = weekday == view.edited.schedule.first_day.weekday()
            shown["day"] = "" if kept or times.repeat in _BY_THE_DAY else WEEKDAYS[weekday]
        zone, repeat = times.zone if times.zone_known else "", times.repeat
    else:
        today, (weekday, hour) = _today(view, now), _USUAL_START
        day = today + ((weekday - today.weekday() - 1) % 7 + 1) * DAY
        shown = time_form.filled_in(datetime.combine(day, hour))
        zone, repeat = asked.zone or "", asked.repeat or Repeat.ONCE
    return shown | {"name": name, "repeat": repeat, "timezone": zone}


def fields(view: DraftView, values: dict[str, str], now: float) -> list[Field | Picker]:
    league, final = view.draft.goal == Goal.LEAGUE, view.draft.goal == Goal.FINAL
    longest = running.MAX_NAME if league else scheduling.MAX_NAME
    name = Field(
        "name",
        NIGHT_OPTIONS["name"].title,
        values["name"][:longest],
        _("Spring League") if league else usual_name(),
        required=league,
        max_length=longest,
    )
    if _by_weekday(view):
        day = time_form.weekday_picker(values["day"])
    else:
        day = time_form.date_picker(_today(view, now).date(), values["day"], _("Day"))
    hour = time_form.hour_field(values["hour"])
    zone = NIGHT_OPTIONS["timezone"].title
    place = Field("timezone", zone, values["timezone"], _("London or New York"), required=True)
    repeat = NIGHT_OPTIONS["repeat"].picker("repeat", values["repeat"])
    once = final or (view.edited and view.edited.final)
    times: list[Field | Picker] = [day, hour] if once else [day, hour, repeat]
    # Whatever has to be typed comes first. The rest can stay as it is.
    times = [*times, place] if values["timezone"] else [place, *times]
    return times if final else [name, *times]


def _by_weekday(view: DraftView) -> bool:
    """A date would start a series afresh, and lose its skips."""
    return bool(view.edited and view.edited.schedule.repeat != Repeat.ONCE)


def _today(view: DraftView, now: float) -> datetime:
    """With no zone yet, that of the last place on Earth to reach it."""
    zone = view.edited.schedule.zone if view.edited else view.draft.asked.zone
    return datetime.fromtimestamp(now, UTC).astimezone(ZoneInfo(zone or "Pacific/Honolulu"))
