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
_IN_CHANNEL = "open Edit Channel, then Permissions, add my role and allow it."
_IN_ROLE = "open Server Settings, then Roles, choose my role and allow it."


def title(permission: str) -> str:
    """As Discord's settings write it."""
    return permission.replace("_", " ").title().replace(" In ", " in ")


def report(interaction: discord.Interaction) -> str:
    """Each permission that is missing in this channel, and how to grant it."""
    has = interaction.app_permissions
    missing = [permission for permission in NEEDED if not getattr(has, permission)]
    if (
        not has.create_events
        and interaction.guild
        and interaction.guild.me.guild_permissions.create_events
    ):
        missing.remove("create_events")  # it counts for the whole server, not for a channel
    lines = [
        f"- **{title(it)}**, {NEEDED[it]}: " + (_IN_ROLE if it == "create_events" else _IN_CHANNEL)
        for it in missing
    ]
    return "\n".join(["I lack:", *lines]) if lines else "I have every permission that I need here."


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
    return (
        f"I lack {' and '.join(missing)} here. `/stud-admin check` says how to grant that."
        if missing
        else None
    )
