"""The permissions that the bot needs, and which of them it lacks where an interaction happened."""

import discord

from bot.message import Message, Refusal
from bot.render.permissions import NEEDED, titles

INVITE = discord.Permissions(**dict.fromkeys(NEEDED, True))


def missing(interaction: discord.Interaction) -> list[str]:
    lacking, guild = _lacking(interaction, *NEEDED, *_to_enter(interaction)), interaction.guild
    if "create_events" in lacking and guild and guild.me.guild_permissions.create_events:
        lacking.remove("create_events")  # it counts for the whole server, not for a channel
    return lacking


def require(interaction: discord.Interaction, *permissions: str) -> None:
    if lacking := _lacking(interaction, *permissions):
        raise Refusal("request.no_permission", permissions=titles(lacking))


def require_posting(interaction: discord.Interaction) -> None:
    in_thread = isinstance(interaction.channel, discord.Thread)
    to_send = "send_messages_in_threads" if in_thread else "send_messages"
    require(interaction, "view_channel", to_send, *_to_enter(interaction))
    if why := why_thread_is_shut(interaction):
        raise Refusal(why.key)


def why_thread_is_shut(interaction: discord.Interaction) -> Message | None:
    """Commands arrive even from a thread that the bot cannot post in."""
    thread = interaction.channel
    if not isinstance(thread, discord.Thread) or interaction.app_permissions.manage_threads:
        return None
    if thread.locked:
        return Message("request.thread_locked")
    # Discord tells the bot only of the private threads that it is in.
    if thread.is_private() and not thread.guild.get_thread(thread.id):
        return Message("request.not_in_thread")
    return None


def why_no_threads(interaction: discord.Interaction) -> Message | None:
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        return Message("request.no_threads_here")
    if lacking := _lacking(interaction, "create_public_threads", "send_messages_in_threads"):
        return Message("request.no_permission", permissions=titles(lacking))
    return None


def _to_enter(interaction: discord.Interaction) -> list[str]:
    voice = isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel)
    return ["connect"] if voice else []


def _lacking(interaction: discord.Interaction, *permissions: str) -> list[str]:
    granted = interaction.app_permissions
    return [it for it in permissions if not getattr(granted, it)]
