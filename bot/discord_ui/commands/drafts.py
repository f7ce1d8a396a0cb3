"""The screens and forms in which a table, a night or a league is put together."""

from contextlib import suppress
from typing import Any

from bot.actions import league_lookup
from bot.actions.drafts import again, choosing, confirming, starting
from bot.actions.drafts.choosing import DraftView
from bot.actions.drafts.confirming import Outcome
from bot.actions.drafts.draft import Draft, Goal
from bot.actions.nights.scheduling import Change, SessionOptions
from bot.core.terms import resolve_terms
from bot.discord_ui.commands import draft_pickers, time_form
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.night_options import NIGHT_OPTIONS, role_to_ping
from bot.discord_ui.commands.previews import preview
from bot.discord_ui.commands.routes import Routes
from bot.message import Message, Refusal
from bot.render import structure
from bot.render.hosting import drafts as screens
from bot.render.leagues.running import final_name
from bot.render.messages import say
from bot.render.nights.schedule import usual_name
from bot.render.screen import Screen, form

routes = Routes()


@routes.button("new")
async def new(ctx: Context, goal: Goal) -> None:
    ctx.require_posting()
    if goal == Goal.TABLE:
        await ctx.private(await draw(ctx, (await ctx.run(starting.table)).id))
    elif goal == Goal.NIGHT:
        await _ask_when(ctx, (await ctx.run(starting.night)).id)
    else:
        await _ask_when(ctx, (await ctx.run(starting.league)).id)


@routes.button("new-nights")
async def new_nights(ctx: Context, league_id: int) -> None:
    ctx.require_posting()
    await _ask_when(ctx, (await ctx.run(starting.night, league_id)).id)


@routes.button("new-final")
async def new_final(ctx: Context, league_id: int) -> None:
    ctx.require_posting()
    await _ask_when(ctx, (await ctx.run(starting.final, league_id)).id)


@routes.button("night-again")
async def night_again(ctx: Context, night_id: int) -> None:
    await _run_again(ctx, *await ctx.run(again.night, night_id))


@routes.button("league-again")
async def league_again(ctx: Context, league_id: int) -> None:
    await _run_again(ctx, *await ctx.run(again.league, league_id))


@routes.button("edit-series")
async def edit_series(ctx: Context, session_id: int) -> None:
    draft = await ctx.run(starting.edit, session_id, SessionOptions())
    await ctx.update(await draw(ctx, draft.id))


@routes.button("draft")
async def turn(ctx: Context, draft_id: int, page: int) -> None:
    await ctx.update(await draw(ctx, draft_id, page))


@routes.picker("draft-pick")
async def pick(ctx: Context, draft_id: int, page: int, name: str) -> None:
    view, note = await ctx.look(choosing.view, draft_id), None
    if not (option := draft_pickers.options_of(view).get(name)):
        raise Refusal("request.old_button")
    picked = "".join(ctx.picked)
    try:
        value: Any = _role(ctx, name, picked) if name in draft_pickers.ROLES else option.of(picked)
        if value is not None:
            await ctx.run(choosing.pick, draft_id, name, value)
    except Refusal as refusal:
        note = refusal.message
    await ctx.update(await draw(ctx, draft_id, page, note))


@routes.button("draft-when")
async def change_when(ctx: Context, draft_id: int) -> None:
    await _ask_when(ctx, draft_id, in_place=True)


@routes.form("draft-when-set")
async def set_when(ctx: Context, draft_id: int, in_place: int) -> None:
    view, typed, note = await ctx.look(choosing.view, draft_id), ctx.fields, None
    shown = await _filled_in(ctx, view)
    timed = view.draft.asked.when or view.edited
    same = timed and all(shown[name] == it for name, it in typed.items() if name != "name")
    name = typed.get("name") or None
    try:
        given = SessionOptions(name=name) if same else _read_time(ctx, name)
        await ctx.run(choosing.set_name_and_time, draft_id, given)
    except Refusal as refusal:
        await ctx.run(choosing.keep_mistyped, draft_id, typed)
        note = refusal.message
    screen = await draw(ctx, draft_id, note=note)
    await (ctx.update(screen) if in_place else ctx.private(screen))


@routes.button("draft-rare")
async def ask_for_structure(ctx: Context, draft_id: int) -> None:
    terms = resolve_terms((await ctx.look(choosing.view, draft_id)).options)
    await ctx.ask(structure.terms_form(terms, "draft-rare-set", draft_id))


@routes.form("draft-rare-set")
async def set_structure(ctx: Context, draft_id: int) -> None:
    refused = await ctx.run(choosing.set_structure, draft_id, ctx.fields, ctx.in_english)
    terms = resolve_terms((await ctx.look(choosing.view, draft_id)).options)
    await ctx.update(await draw(ctx, draft_id, page=1, note=structure.faults(terms, refused)))


@routes.button("draft-confirm")
async def confirm(ctx: Context, draft_id: int, revision: int, lapsing: int) -> None:
    """``lapsing`` is how many entries the screen said that it would cost."""
    view = await ctx.look(choosing.view, draft_id)
    would = await _outcome(ctx, view)
    if isinstance(would, Message):
        await ctx.update(await draw(ctx, draft_id))
    elif revision != view.draft.revision or (isinstance(would, Change) and would.lapsing > lapsing):
        await ctx.update(await draw(ctx, draft_id, note=Message("draft.changed")))
    else:
        done = await ctx.run(confirming.confirm, draft_id, revision, await _name(ctx, view.draft))
        await ctx.update(screens.done_screen(done, ctx.why_no_threads))


async def draw(
    ctx: Context, draft_id: int, page: int = 0, note: Message | str | None = None
) -> Screen:
    """A draft's screen, with what it would do."""
    view = await ctx.look(choosing.view, draft_id)
    pickers = draft_pickers.pickers(view, page)
    told = say(note) if isinstance(note, Message) else note
    return screens.draft_screen(view, await _outcome(ctx, view), pickers, page, told)


async def _run_again(ctx: Context, draft: Draft, note: Message | None) -> None:
    """A role that has been deleted since would keep everybody out."""
    if (only := draft.asked.options.only) and not _role(ctx, "only", str(only)):
        await ctx.run(choosing.pick, draft.id, "only", 0)
    await ctx.private(await draw(ctx, draft.id, note=note))


async def _outcome(ctx: Context, view: DraftView) -> Outcome | Message:
    draft = view.draft
    try:
        if not view.edited:
            ctx.require_posting()
        for asked in (draft.asked, *draft.other_series):
            _role(ctx, "role", str(asked.role_id or ""))
        name = await _name(ctx, draft)
        return await preview(ctx, confirming.confirm, draft.id, draft.revision, name)
    except Refusal as refusal:
        return refusal.message


async def _name(ctx: Context, draft: Draft) -> str:
    """What its nights are called if the host does not say."""
    if draft.goal == Goal.FINAL:
        return ctx.publicly(final_name, await ctx.read(league_lookup.by_id, draft.target_id))
    return ctx.publicly(usual_name)


async def _ask_when(ctx: Context, draft_id: int, *, in_place: bool = False) -> None:
    view = await ctx.look(choosing.view, draft_id)
    fields = draft_pickers.fields(view, await _filled_in(ctx, view) | view.draft.mistyped, ctx.now)
    call = "draft-when-set", draft_id, int(in_place)
    await ctx.ask(form(screens.title(view.draft.goal), *call, fields=fields))


async def _filled_in(ctx: Context, view: DraftView) -> dict[str, str]:
    coming = None
    with suppress(Refusal):
        coming = await ctx.look(choosing.next_night, view.draft)
    return draft_pickers.filled_in(view, coming, ctx.now)


def _read_time(ctx: Context, name: str | None) -> SessionOptions:
    """A repeat or a zone that is typed with the hour beats its own field."""
    (typed, when), fields = time_form.read_when(ctx), ctx.fields
    repeat = when.repeat or NIGHT_OPTIONS["repeat"].of(fields.get("repeat", ""))
    zone = None if when.zone else ctx.in_english.zone(fields.get("timezone", ""))
    return SessionOptions(typed, repeat, zone, name)


def _role(ctx: Context, name: str, picked: str) -> int:
    """0 for none, or for one that is gone."""
    guild = ctx.interaction.guild
    role = guild.get_role(int(picked)) if guild and picked else None
    if name == "role":
        return role_to_ping(ctx, role) or 0
    return role.id if role and not role.is_default() else 0
