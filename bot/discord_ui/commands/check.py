"""``/stud-admin check``."""

from bot.core.server import require_manager
from bot.discord_ui.commands.boundary import answering
from bot.discord_ui.commands.groups import admin
from bot.discord_ui.transport import permissions
from bot.discord_ui.transport.reply import Reply


@admin.command(description="Name each permission that I lack in this channel")
@answering
async def check(reply: Reply) -> str:
    require_manager(reply.actor)
    return permissions.report(reply.interaction)
