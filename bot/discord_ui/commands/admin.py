"""``/stud-admin``: chips, settings, seasons, exports and the audit."""

from functools import partial

import discord

from bot.actions import server_settings
from bot.core.server import require_manager
from bot.core.terms import Options
from bot.discord_ui.commands import downloads, suggestions
from bot.discord_ui.commands.chips import person
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.router import Router
from bot.history import exports
from bot.leagues import standings
from bot.ledger import grants
from bot.ledger.bank import Person
from bot.render import admin as screens
from bot.render.chips import winners_screen
from bot.render.commands import admin as texts
from bot.runtime.audit_job import audit_job
from engine.refusal import Refusal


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


async def grant(
    ctx: Context,
    amount: str,
    reason: str,
    member: discord.User | None = None,
    everyone: bool = False,
) -> str:
    whom = _whom(ctx, member, everyone)
    done = await ctx.run(grants.grant, whom, amount, reason)
    return screens.receipt(done, "Granted", "to")


async def take(
    ctx: Context,
    amount: str,
    reason: str,
    member: discord.User | None = None,
    everyone: bool = False,
) -> str:
    whom = _whom(ctx, member, everyone)
    done = await ctx.run(grants.take, whom, amount, reason)
    return screens.receipt(done, "Took", "from")


def _whom(ctx: Context, member: discord.User | None, everyone: bool) -> Person | None:
    """Leaving the member out is never taken to mean everybody."""
    require_manager(ctx.actor)
    if bool(member) == everyone:
        raise Refusal("Choose either a `member` or `everyone: True`.")
    return person(member) if member else None


async def undo(ctx: Context, entry: int | None = None) -> str:
    return screens.undone(await ctx.run(grants.undo, entry))


async def settings(
    ctx: Context,
    options: Options,
    starting_chips: str | None = None,
    daily_floor: str | None = None,
    gifts: bool | None = None,
    zone: str | None = None,
    host_role: discord.Role | None = None,
    schedule_role: discord.Role | None = None,
    clear: str | None = None,
) -> None:
    roles = host_role.id if host_role else None, schedule_role.id if schedule_role else None
    changes = server_settings.Changes(
        starting_chips, daily_floor, gifts, zone, *roles, options, clear
    )
    house = await ctx.run(server_settings.change_settings, changes)
    await ctx.private(screens.settings_screen(house))


async def season(ctx: Context) -> None:
    closed = await ctx.run(standings.close_season)
    await ctx.public(winners_screen(closed))


async def export(ctx: Context, deal: int | None = None) -> None:
    actor = ctx.actor
    require_manager(actor)
    if deal is None:
        await downloads.send_files(ctx, partial(exports.books, actor), "This server's books.")
    else:
        job = partial(exports.results_of_game, actor, deal)
        await downloads.send_files(ctx, job, f"The results of the game with deal {deal}.")


async def audit(ctx: Context) -> None:
    require_manager(ctx.actor)
    async with downloads.working(ctx, partial(audit_job, ctx.actor.guild_id)) as report:
        await ctx.private(screens.audit_screen(report))
