"""``/stud-admin check``: names the permissions that are missing, and tries each kind of call."""

from bot.core.server import require_manager
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.router import Router
from bot.discord_ui.transport import permissions
from bot.discord_ui.transport.rehearsal import Rehearsal
from bot.render.check import report
from bot.render.commands import check as texts
from bot.render.permissions import report as permissions_report


def setup(router: Router) -> None:
    router.command("stud-admin check", check, texts.CHECK)


async def check(ctx: Context) -> None:
    require_manager(ctx.actor)
    granted = permissions_report(permissions.missing(ctx.interaction))
    await ctx.private(granted)
    rehearsal = Rehearsal(ctx.api, ctx.layout, ctx.interaction, ctx.reply.token)
    await rehearsal.run(ctx.now)
    # On the first answer, since a followup may be the very thing that fails.
    await ctx.update(f"{granted}\n\n{report(rehearsal.outcomes)}")
