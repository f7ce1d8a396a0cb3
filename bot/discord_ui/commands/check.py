"""``/stud-admin check``."""

from bot.club.house import require_manager
from bot.discord_ui import permissions
from bot.discord_ui.boundary import answering
from bot.discord_ui.commands.groups import admin
from bot.discord_ui.reply import Reply


@admin.command(description="Name each permission that I lack in this channel")
@answering
async def check(reply: Reply) -> str:
    require_manager(reply.visitor)
    return permissions.report(reply.interaction)
