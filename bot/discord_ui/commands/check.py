"""``/stud-admin check``."""

from bot.core.server import require_manager
from bot.discord_ui.commands.context import Context
from bot.discord_ui.commands.router import Router
from bot.discord_ui.transport import permissions
from bot.render.commands import check as texts
from bot.render.permissions import report


def setup(router: Router) -> None:
    router.command("stud-admin check", check, texts.CHECK)


async def check(ctx: Context) -> str:
    require_manager(ctx.actor)
    return report(permissions.missing(ctx.interaction))
