"""The `/session` commands, and the buttons on a night's messages."""

import discord

from bot.actions import session_lookup
from bot.actions.nights import night_changes, scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.actions.tables import seats
from bot.core.terms import Options
from bot.discord_ui.commands import league_suggestions, suggestions
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.router import Router
from bot.message import Message, Refusal
from bot.nights.results import look_up
from bot.nights.session import Answer
from bot.render.commands import sessions as texts
from bot.render.nights.results import results_screens
from bot.render.nights.schedule import change_screen, session_screens, skip_screen, usual_name
from bot.render.screen import Screen
from bot.typed.when import Repeat


def setup(router: Router) -> None:
    which, plan = (
        {"session": suggestions.sessions},
        {"timezone": suggestions.zones, "league": league_suggestions.to_count_in},
    )
    night = which | {"date": suggestions.days}
    skipped = {"session": suggestions.restorable, "date": suggestions.skipped_days}
    for name, handler, text, suggest in (
        ("schedule", schedule, texts.SCHEDULE, plan | {"when": suggestions.first_times}),
        ("edit", edit, texts.EDIT, which | plan | {"when": suggestions.edited_times}),
        ("skip", skip, texts.SKIP, night),
        ("unskip", unskip, texts.UNSKIP, skipped),
        ("move", move, texts.MOVE, night | {"when": suggestions.moved_times}),
        ("cancel", cancel, texts.CANCEL, which),
        ("list", list_sessions, texts.LIST, {}),
        ("results", results, texts.RESULTS, {"session": suggestions.played}),
    ):
        router.command(f"session {name}", handler, text, suggest=suggest)
    router.button("rsvp", rsvp)
    router.button("join", join)
    router.button("unskip", undo_skip)


async def schedule(
    ctx: Context,
    options: Options,
    when: str,
    repeat: Repeat | None = None,
    timezone: str | None = None,
    name: str | None = None,
    role: discord.Role | None = None,
    league: str | None = None,
) -> Message | None:
    ctx.require_posting()
    asked = SessionOptions(when, repeat, timezone, name, _role_id(ctx, role), options, league)
    session = await ctx.run(scheduling.schedule, asked, ctx.publicly(usual_name))
    if not session.night_id:
        return Message("league.no_week", name=session.plan.name)
    if why := ctx.why_no_threads:
        return Message("session.no_threads", why=why)
    ctx.show(session.night_id)
    return None


async def edit(
    ctx: Context,
    options: Options,
    session: str | None = None,
    when: str | None = None,
    repeat: Repeat | None = None,
    timezone: str | None = None,
    name: str | None = None,
    role: discord.Role | None = None,
    league: str | None = None,
    no_role: bool = False,
) -> Screen:
    role_id = _role_id(ctx, role) or (0 if no_role else None)
    asked = SessionOptions(when, repeat, timezone, name, role_id, options, league)
    return change_screen(await ctx.run(scheduling.edit, session, asked), ctx.now)


async def skip(ctx: Context, session: str | None = None, date: str | None = None) -> Screen:
    changed, start = await ctx.run(night_changes.skip, session, date)
    return skip_screen(changed, start, ctx.now)


async def unskip(ctx: Context, session: str | None = None, date: str | None = None) -> Message:
    return await ctx.run(night_changes.unskip, session, date)


async def undo_skip(ctx: Context, session_id: int, ordinal: int) -> None:
    await ctx.update(await ctx.run(night_changes.undo_skip, session_id, ordinal))


async def move(
    ctx: Context, when: str, session: str | None = None, date: str | None = None
) -> Message:
    return await ctx.run(night_changes.move, session, date, when)


async def cancel(ctx: Context, session: str | None = None) -> Message:
    return await ctx.run(scheduling.cancel, session)


async def list_sessions(ctx: Context) -> Message | None:
    sessions = await ctx.look(session_lookup.listed)
    for screen in session_screens(sessions, ctx.now):
        await ctx.private(screen)
    return None if sessions else Message("session.none")


async def results(ctx: Context, session: str | None = None) -> None:
    found = await ctx.read(look_up, session)
    for screen in results_screens(found, None, pictures=ctx.pictures):
        await ctx.private(screen)


async def rsvp(ctx: Context, night_id: int, answer: Answer) -> None:
    ctx.show(await ctx.run(scheduling.answer, night_id, answer))


async def join(ctx: Context, night_id: int) -> Message | None:
    table, done = await ctx.run(seats.join_night, night_id)
    if table.channel_id != ctx.actor.channel_id:
        return done
    ctx.show(table)
    return None


def _role_id(ctx: Context, role: discord.Role | None) -> int | None:
    if not role:
        return None
    if role.is_default():
        raise Refusal("session.everyone")
    if not role.mentionable and not ctx.interaction.permissions.mention_everyone:
        raise Refusal("session.you_may_not_ping")
    if not role.mentionable and not ctx.interaction.app_permissions.mention_everyone:
        raise Refusal("session.i_may_not_ping")
    return role.id
