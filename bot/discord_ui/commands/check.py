"""``/stud-admin check``: names the permissions that are missing, and tries each kind of call."""

from bot.actions.gate import Who
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.routes import Routes
from bot.discord_ui.transport import permissions
from bot.discord_ui.transport.rehearsal import Rehearsal
from bot.render.check import Step, Verdict, ask_for_click, report
from bot.render.language import N_
from bot.render.messages import say
from bot.render.permissions import report as permissions_report

routes = Routes()


@routes.command(
    "stud-admin check", N_("Try everything that I need in this channel, and say what fails")
)
async def check(ctx: Context) -> None:
    await ctx.require(Who.ADMINS)
    granted = permissions_report(permissions.missing(ctx.interaction))
    if shut := permissions.why_thread_is_shut(ctx.interaction):
        granted = say(shut)
    await ctx.private(granted)
    rehearsal = Rehearsal(ctx.api, ctx.layout, ctx.reply)
    await rehearsal.after_command(ctx.now)
    # On the first answer, since a followup may be the very thing that fails.
    await ctx.update(f"{granted}\n\n{report(rehearsal.findings)}")
    if rehearsal.findings[Step.SEND_CARD].verdict == Verdict.WORKS:
        await ctx.private(ask_for_click())


@routes.button("check")
async def check_click(ctx: Context) -> None:
    await ctx.require(Who.ADMINS)
    rehearsal = Rehearsal(ctx.api, ctx.layout, ctx.reply)
    await rehearsal.after_click()
    await ctx.update(report(rehearsal.findings))
