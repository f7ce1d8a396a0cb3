"""``/stud-admin``: chips, settings, seasons, exports and the audit."""

import asyncio
from functools import partial

import discord

from bot.actions import server_settings
from bot.actions.history import exports
from bot.actions.leagues import closing_season
from bot.actions.ledger import grants
from bot.core.server import require_manager
from bot.core.terms import Options
from bot.discord_ui.commands import downloads, suggestions
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.person import person
from bot.discord_ui.commands.router import Router
from bot.ledger.bank import Person
from bot.ledger.orders import Order
from bot.message import Refusal
from bot.render import admin as screens
from bot.render.commands import admin as texts
from bot.render.leagues.leaderboards import closing_screen, winners_screen
from bot.render.screen import Screen
from bot.runtime.audit_job import audit_job

POLL_S = 0.1


def setup(router: Router) -> None:
    router.command("stud-admin grant", grant, texts.GRANT)
    router.command("stud-admin take", take, texts.TAKE)
    router.command("stud-admin undo", undo, texts.UNDO)
    router.command(
        "stud-admin settings", settings, texts.SETTINGS, suggest={"zone": suggestions.zones}
    )
    router.command("stud-admin season", season, texts.SEASON)
    router.command("stud-admin export", export, texts.EXPORT)
    router.command("stud-admin audit", audit, texts.AUDIT)
    router.button("undo", confirm_undo)
    router.button("season", close_season)


async def grant(
    ctx: Context,
    amount: str,
    reason: str,
    member: discord.User | None = None,
    everyone: bool = False,
) -> Screen:
    whom = _whom(ctx, member, everyone)
    return await _receipt(ctx, await ctx.run(grants.grant, whom, amount, reason))


async def take(
    ctx: Context,
    amount: str,
    reason: str,
    member: discord.User | None = None,
    everyone: bool = False,
) -> Screen:
    whom = _whom(ctx, member, everyone)
    return await _receipt(ctx, await ctx.run(grants.take, whom, amount, reason))


def _whom(ctx: Context, member: discord.User | None, everyone: bool) -> Person | None:
    """Leaving the member out is never taken to mean everybody."""
    require_manager(ctx.actor)
    if bool(member) == everyone:
        raise Refusal("grant.whom")
    return person(member) if member else None


async def undo(ctx: Context, entry: int | None = None) -> Screen:
    plan = await ctx.read(grants.plan_undo, entry)
    if plan.run.everyone:
        return screens.undo_screen(plan)
    return await _receipt(ctx, await ctx.run(grants.undo, plan.run.first))


async def confirm_undo(ctx: Context, entry: int, outstanding: int, total: int) -> None:
    await ctx.read(grants.check_plan, entry, outstanding, total)
    await ctx.update(await _receipt(ctx, await ctx.run(grants.undo, entry)))


async def _receipt(ctx: Context, order: Order) -> Screen:
    """Waits for the steps that the order's timer still has to take."""
    while order.open:
        ctx.release()
        await asyncio.sleep(POLL_S)
        order = await ctx.look(grants.progress, order.id)
    return screens.receipt_screen(order)


async def settings(
    ctx: Context,
    options: Options,
    starting_chips: str | None = None,
    daily_floor: str | None = None,
    gifts: bool | None = None,
    zone: str | None = None,
    language: str | None = None,
    host_role: discord.Role | None = None,
    schedule_role: discord.Role | None = None,
    director_role: discord.Role | None = None,
    clear: str | None = None,
) -> None:
    hosts, schedulers, directors = (
        it.id if it else None for it in (host_role, schedule_role, director_role)
    )
    changes = server_settings.Changes(
        starting_chips,
        daily_floor,
        gifts,
        zone,
        hosts,
        schedulers,
        directors,
        options,
        clear,
        language,
    )
    changed = await ctx.run(server_settings.change_settings, changes)
    await ctx.follow_language()
    await ctx.private(screens.settings_screen(changed))


async def season(ctx: Context) -> None:
    await ctx.private(closing_screen(await ctx.look(closing_season.preview)))


async def close_season(ctx: Context, number: int, nights: int) -> None:
    await ctx.public(winners_screen, await ctx.run(closing_season.close, number, nights))


async def export(ctx: Context, deal: int | None = None) -> None:
    require_manager(ctx.actor)
    if deal is None:
        job = partial(exports.ledger_and_results, ctx.actor)
    else:
        job = partial(exports.results_of_game, ctx.actor, deal)
    await downloads.send_files(ctx, job, screens.export_caption(deal))


async def audit(ctx: Context) -> None:
    require_manager(ctx.actor)
    async with downloads.working(ctx, partial(audit_job, ctx.actor.guild_id)) as report:
        await ctx.private(screens.audit_screen(report))
