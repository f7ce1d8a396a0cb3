"""The `/session` commands, and the buttons on a night's messages."""

from dataclasses import replace

import discord

from bot.actions import session_lookup
from bot.actions.drafts import starting
from bot.actions.nights import answering, night_changes, scheduling
from bot.actions.nights.scheduling import SessionOptions
from bot.actions.tables import seats
from bot.core.terms import Options
from bot.discord_ui.commands import suggestions
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.drafts import draw
from bot.discord_ui.commands.night_options import NIGHT_OPTIONS, role_to_ping
from bot.discord_ui.commands.previews import preview
from bot.discord_ui.commands.routes import Option, Routes, as_options
from bot.discord_ui.commands.table_options import TABLE_OPTIONS
from bot.message import Message
from bot.nights.results import look_up
from bot.nights.session import Answer
from bot.render.language import N_
from bot.render.nights import changes
from bot.render.nights.results import results_screens
from bot.render.nights.schedule import session_screens, usual_name
from bot.render.screen import Screen
from bot.typed.translation import InEnglish
from bot.typed.when import Repeat

routes = Routes()

_WHICH = Option(N_("Which league, if there are several"), suggest=suggestions.sessions)
_NIGHT = Option(
    N_("Which night, such as 12 March. Default: the next"),
    read=InEnglish.day,
    suggest=suggestions.days,
)


@routes.command(
    "session schedule",
    N_("Plan a poker night, once or as a series"),
    **NIGHT_OPTIONS,
    **TABLE_OPTIONS,
)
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
    asked = SessionOptions(when, repeat, timezone, name, role_to_ping(ctx, role), options, league)
    session = await ctx.run(scheduling.schedule, asked, ctx.publicly(usual_name))
    if not session.night_id:
        return Message("league.no_week", name=session.plan.name)
    if why := ctx.why_no_threads:
        return Message("session.no_threads", why=why)
    ctx.show(session.night_id)
    return None


@routes.command(
    "session edit",
    N_("Host: change a planned night, or a series from its next night on"),
    session=_WHICH,
    **NIGHT_OPTIONS
    | as_options(
        when=Option(
            N_("A new hour or day, such as 9pm or saturday. The rest stays"),
            read=InEnglish.when,
            suggest=suggestions.edited_times,
        )
    ),
    **TABLE_OPTIONS,
    no_role=N_("Stop pinging a role"),
)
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
    role_id = role_to_ping(ctx, role) or (0 if no_role else None)
    asked = SessionOptions(when, repeat, timezone, name, role_id, options, league)
    would = await preview(ctx, scheduling.edit, session, asked)
    if would.lapsing and await _in_doubt(ctx, would.after.session.id, session):
        return await draw(ctx, (await ctx.run(starting.edit, would.after.session.id, asked)).id)
    return changes.edited_screen(await ctx.run(scheduling.edit, session, asked))


@routes.command(
    "session skip",
    N_("Host: skip one night of a series"),
    session=_WHICH,
    date=_NIGHT,
)
async def skip(
    ctx: Context, session: str | None = None, date: str | None = None
) -> Message | Screen:
    would = await preview(ctx, night_changes.skip, session, date)
    if not would.next_at and await _in_doubt(ctx, would.night.session_id, session):
        return await cancel(ctx, session)  # to skip its only night ends it, so that asks first
    return changes.skipped_screen(await ctx.run(night_changes.skip, session, date))


@routes.command(
    "session unskip",
    N_("Host: bring back a night that was skipped"),
    session=replace(_WHICH, suggest=suggestions.restorable),
    date=Option(
        N_("Which night, such as 12 March. Default: the soonest"),
        read=InEnglish.day,
        suggest=suggestions.skipped_days,
    ),
)
async def unskip(ctx: Context, session: str | None = None, date: str | None = None) -> Screen:
    would = await preview(ctx, night_changes.unskip, session, date)
    if would.lapsing and await _in_doubt(ctx, would.night.session_id, session):
        return changes.restoring_screen(would)
    return changes.restored_screen(await ctx.run(night_changes.unskip, session, date))


@routes.command(
    "session move",
    N_("Host: move one night to another time"),
    when=Option(
        N_("Its new hour or day, such as 9pm or saturday"),
        read=InEnglish.when,
        suggest=suggestions.moved_times,
    ),
    session=_WHICH,
    date=_NIGHT,
)
async def move(
    ctx: Context, when: str, session: str | None = None, date: str | None = None
) -> Screen:
    would = await preview(ctx, night_changes.move, session, date, when)
    if would.lapsing and await _in_doubt(ctx, would.night.session_id, session):
        return changes.moving_screen(would)
    return changes.moved_screen(await ctx.run(night_changes.move, session, date, when))


@routes.command(
    "session cancel",
    N_("Host: cancel a planned night, or a series with all its nights to come"),
    session=_WHICH,
)
async def cancel(ctx: Context, session: str | None = None) -> Message | Screen:
    done = await ctx.run(scheduling.cancel, session)
    return done if isinstance(done, Message) else changes.cancel_screen(done)


@routes.button("cancel-session")
async def confirm_cancel(ctx: Context, session_id: int) -> None:
    done = await ctx.run(scheduling.cancel, session_id)
    assert isinstance(done, Message)
    await ctx.update(done)


@routes.button("keep-session")
async def keep(ctx: Context) -> None:
    await ctx.update(Message("session.kept"))


@routes.command("session list", N_("See the nights that are planned in this server"))
async def list_sessions(ctx: Context) -> Message | None:
    sessions = await ctx.look(session_lookup.listed)
    for screen in session_screens(sessions):
        await ctx.private(screen)
    return None if sessions else Message("session.none")


@routes.command(
    "session results",
    N_("See the results of a night"),
    session=Option(
        N_("Which night, by its name or date. Default: the latest"), suggest=suggestions.played
    ),
)
async def results(ctx: Context, session: str | None = None) -> None:
    found = await ctx.read(look_up, session)
    for screen in results_screens(found, pictures=ctx.pictures):
        await ctx.private(screen)


@routes.button("rsvp")
async def rsvp(ctx: Context, night_id: int, answer: Answer) -> None:
    if answer == Answer.NO:
        ctx.show(await ctx.run(answering.decline, night_id))
    else:
        ctx.show(await ctx.run(answering.answer, night_id, answer))


@routes.button("join")
async def join(ctx: Context, night_id: int) -> Message | None:
    table, done = await ctx.run(seats.join_night, night_id)
    if table.channel_id != ctx.actor.channel_id:
        return done
    ctx.show(table)
    return None


async def _in_doubt(ctx: Context, session_id: int, typed: str | None) -> bool:
    """Whether the member may have meant another series, and so must confirm what has a cost."""
    return not await ctx.look(session_lookup.is_certain, session_id, typed)
