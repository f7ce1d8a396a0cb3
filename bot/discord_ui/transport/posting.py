"""Says whether the bot can post in a channel, where there is no interaction to ask."""

import discord


def can_post(channel: object) -> bool:
    """In a thread or a forum, that takes the permission for threads."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return False
    granted = channel.permissions_for(channel.guild.me)
    threaded = isinstance(channel, discord.Thread | discord.ForumChannel)
    return granted.view_channel and (
        granted.send_messages_in_threads if threaded else granted.send_messages
    )
