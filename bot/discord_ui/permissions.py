"""What the bot must be allowed to do, and what to say when it is not."""

import discord

from engine.refusal import Refusal

NEEDED = {
    "view_channel": "to see the table's channel",
    "send_messages": "to post the table",
    "attach_files": "to draw the cards",
    "create_public_threads": "to open further tables",
    "send_messages_in_threads": "to deal at them",
    "create_events": "to list poker nights as server events",
}
INVITE = discord.Permissions(**dict.fromkeys(NEEDED, True))
HOW_TO_GRANT = "An admin can allow it in Edit Channel, under Permissions."


def title(permission: str) -> str:
    """As Discord's settings write it."""
    return permission.replace("_", " ").title().replace(" In ", " in ")


def require_posting(interaction: discord.Interaction) -> None:
    in_thread = isinstance(interaction.channel, discord.Thread)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    if why := _lacking(interaction, "view_channel", sending):
        raise Refusal(why)


def why_no_threads(interaction: discord.Interaction) -> str | None:
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        return "I can only open those in a text channel."
    return _lacking(interaction, "create_public_threads", "send_messages_in_threads")


def _lacking(interaction: discord.Interaction, *permissions: str) -> str | None:
    missing = [title(it) for it in permissions if not getattr(interaction.app_permissions, it)]
    return f"I lack {' and '.join(missing)} here. {HOW_TO_GRANT}" if missing else None
