"""Scheduling nights, and the buttons on their messages."""

import discord

from bot.actions import scheduling, seats
from bot.actions.scheduling import SessionOptions
from bot.core.terms import Options
from bot.discord_ui.commands import suggestions
from bot.discord_ui.commands.context import Answer as Reply
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.router import Router
from bot.nights import results as sheet
from bot.nights.night import Answer
from bot.nights.recurrence import Repeat
from bot.render.commands import sessions as texts
from bot.render.language import moment, plain
from bot.render.night import session_screens
from bot.render.night_results import next_night, sheet_screens
from bot.render.screen import lines
from engine.refusal import Refusal


def setup(router: Router) -> None:
    router.command(
        "session schedule",
        schedule,
        texts.SCHEDULE,
        suggest={"when": suggestions.times, "timezone": suggestions.zones},
    )
    router.command(
        "session edit",
        edit,
        texts.EDIT,
        suggest={
            "session": suggestions.sessions,
            "when": suggestions.times,
            "timezone": suggestions.zones,
        },
    )
    router.command(
        "session skip",
        skip,
        texts.SKIP,
        suggest={"session": suggestions.sessions, "date": suggestions.days},
    )
    router.command(
        "session cancel", cancel, texts.CANCEL, suggest={"session": suggestions.sessions}
    )
    router.command("session list", list_sessions, texts.LIST)
    router.command(
        "session results", results, texts.RESULTS, suggest={"session": suggestions.played}
    )
    router.button("rsvp", rsvp)
    router.button("join", join)


async def schedule(
    ctx: Context,
    options: Options,
    when: str,
    repeat: Repeat | None = None,
    timezone: str | None = None,
    name: str | None = None,
    role: discord.Role | None = None,
) -> str | None:
    ctx.require_posting()
    wishes = SessionOptions(when, repeat, timezone, name, _role_id(ctx, role), options)
    session = await ctx.run(scheduling.schedule, wishes)
    if no_threads := ctx.why_no_threads:
        return f"It is scheduled, but more than eight players would need threads. {no_threads}"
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
    no_role: bool = False,
) -> str:
    role_id = _role_id(ctx, role) or (0 if no_role else None)
    wishes = SessionOptions(when, repeat, timezone, name, role_id, options)
    changed = await ctx.run(scheduling.edit, session, wishes)
    start = next(changed.coming(ctx.now), None)
    return lines(f"**{plain(changed.plan.name)}** changes from its next night.", next_night(start))


async def skip(ctx: Context, session: str | None = None, date: str | None = None) -> str:
    changed, skipped = await ctx.run(scheduling.skip, session, date)
    start = next(changed.coming(ctx.now), None)
    word = f"**{plain(changed.plan.name)}** on {moment(skipped, 'D')} is skipped."
    return lines(word, next_night(start))


async def cancel(ctx: Context, session: str | None = None) -> str:
    ended, under_way = await ctx.run(scheduling.cancel, session)
    tonight = " The night under way plays on, unless you use `/stud close`." * under_way
    return f"**{plain(ended.plan.name)}** is cancelled.{tonight}"


async def list_sessions(ctx: Context) -> str | None:
    sessions = await ctx.read_server(scheduling.sessions_of)
    for screen in session_screens(sessions, ctx.now):
        await ctx.private(screen)
    return None if sessions else scheduling.NOTHING_PLANNED


async def results(ctx: Context, session: str | None = None) -> None:
    found = await ctx.read_server(sheet.look_up, session)
    for screen in sheet_screens(found, None, pictures=ctx.pictures):
        await ctx.private(screen)


async def rsvp(ctx: Context, night_id: int, answer: Answer) -> None:
    night = await ctx.run(scheduling.answer, night_id, answer)
    ctx.show(night)


async def join(ctx: Context, night_id: int) -> Reply | None:
    table, word = await ctx.run(seats.join_night, night_id)
    if table.channel_id != ctx.actor.channel_id:
        return word
    ctx.show(table)
    return None


def _role_id(ctx: Context, role: discord.Role | None) -> int | None:
    if not role:
        return None
    if role.is_default():
        raise Refusal("I do not ping everybody. Choose a role that players can opt into.")
    if not role.mentionable and not ctx.interaction.permissions.mention_everyone:
        raise Refusal("You may not mention that role, so I cannot ping it for you.")
    if not role.mentionable and not ctx.interaction.app_permissions.mention_everyone:
        raise Refusal("I may not mention that role. An admin can let anyone mention it, in Roles.")
    return role.id
