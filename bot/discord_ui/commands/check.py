"""``/stud-admin check``: names the permissions that are missing, and tries each kind of call."""

from bot.actions.gate import Who
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.routes import Routes
from bot.discord_ui.transport import permissions
from bot.discord_ui.transport.rehearsal import Rehearsal
from bot.render.check import report
from bot.render.language import N_
from bot.render.permissions import report as permissions_report

routes = Routes()


@routes.command(
    "stud-admin check", N_("Try everything that I need in this channel, and say what fails")
)
async def check(ctx: Context) -> None:
    await ctx.require(Who.ADMINS)
    granted = permissions_report(permissions.missing(ctx.interaction))
    await ctx.private(granted)
    rehearsal = Rehearsal(ctx.api, ctx.layout, ctx.interaction, ctx.reply.token)
    await rehearsal.run(ctx.now)
    # On the first answer, since a followup may be the very thing that fails.
    await ctx.update(f"{granted}\n\n{report(rehearsal.outcomes)}")
