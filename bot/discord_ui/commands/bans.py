"""``/stud-admin ban`` and ``unban``."""

import discord

from bot.actions import bans
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.routes import Option, Routes
from bot.render.language import N_
from bot.typed.translation import InEnglish

routes = Routes()


@routes.command(
    "stud-admin ban",
    N_("Ban a member from every table in this server"),
    member=N_("Which member"),
    reason=N_("The reason. They are told when they try to play"),
    length=Option(
        N_("For how long, such as 7 days. Default: until you unban them"), read=InEnglish.length
    ),
)
async def ban(ctx: Context, member: discord.User, reason: str, length: str | None = None) -> Answer:
    return await ctx.run(bans.ban, member.id, reason, length)


@routes.command("stud-admin unban", N_("Let a banned member play again"), member=N_("Which member"))
async def unban(ctx: Context, member: discord.User) -> Answer:
    return await ctx.run(bans.unban, member.id)
