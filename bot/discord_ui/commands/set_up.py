"""Handles `Set up`: its pickers make the same changes as ``/stud-admin settings``."""

from typing import Any

from bot.actions.gate import Who
from bot.actions.server_settings import Changes, change_settings
from bot.core.server import ServerSettings, settings_of
from bot.discord_ui.commands.check import check
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.routes import Routes
from bot.discord_ui.transport.posting import can_post
from bot.render.screen import Screen
from bot.render.set_up import AS_IN_DISCORD, OTHER_ZONE, set_up_screen, zone_form

routes = Routes()


@routes.button("setup")
async def set_up(ctx: Context) -> None:
    await ctx.require(Who.ADMINS)
    await ctx.private(_screen(ctx, await ctx.read_server(settings_of)))


@routes.picker("setup-channels")
async def pick_channels(ctx: Context) -> None:
    await _save(ctx, "channels", tuple(map(int, ctx.picked)))


@routes.picker("setup-language")
async def pick_language(ctx: Context) -> None:
    await _save(ctx, "language", next((it for it in ctx.picked if it != AS_IN_DISCORD), None))


@routes.picker("setup-zone")
async def pick_zone(ctx: Context) -> None:
    if OTHER_ZONE in ctx.picked:
        await ctx.require(Who.ADMINS)
        await ctx.ask(zone_form())
    else:
        await _save(ctx, "zone", "".join(ctx.picked))


@routes.form("setup-city")
async def type_zone(ctx: Context) -> None:
    await _save(ctx, "zone", ctx.in_english.zone(ctx.only_field))


@routes.picker("setup-hosts")
async def pick_hosts(ctx: Context) -> None:
    await _save(ctx, "host_role", next(map(int, ctx.picked), None))


@routes.picker("setup-planners")
async def pick_planners(ctx: Context) -> None:
    await _save(ctx, "schedule_role", next(map(int, ctx.picked), None))


routes.button("setup-check")(check)


async def _save(ctx: Context, name: str, value: Any) -> None:
    """An empty picker clears its setting."""
    changes = Changes(**{name: value}) if value else Changes(clear=name)
    changed = await ctx.run(change_settings, changes)
    await ctx.follow_language()
    await ctx.update(_screen(ctx, changed.settings))


def _screen(ctx: Context, settings: ServerSettings) -> Screen:
    guild = ctx.interaction.guild
    assert guild
    shut = [it.id for it in guild.channels if it.id in settings.channels and not can_post(it)]
    return set_up_screen(settings, {it.id for it in (*guild.channels, *guild.roles)}, shut)
