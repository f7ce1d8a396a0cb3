"""``/stud-admin ban`` and ``unban``."""

import discord

from bot.actions import bans
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.router import Router
from bot.render.commands import bans as texts


def setup(router: Router) -> None:
    router.command("stud-admin ban", ban, texts.BAN)
    router.command("stud-admin unban", unban, texts.UNBAN)


async def ban(ctx: Context, member: discord.User, reason: str, length: str | None = None) -> Answer:
    return await ctx.run(bans.ban, member.id, reason, length)


async def unban(ctx: Context, member: discord.User) -> Answer:
    return await ctx.run(bans.unban, member.id)
