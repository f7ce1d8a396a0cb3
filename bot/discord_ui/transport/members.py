"""Makes an ``Actor`` of the member behind an interaction."""

import discord

from bot.core.actor import Actor
from bot.discord_ui.transport import permissions
from bot.message import Refusal


def actor_of(interaction: discord.Interaction) -> Actor:
    member, rights = interaction.user, interaction.permissions
    if not isinstance(member, discord.Member) or not interaction.channel_id:
        raise Refusal("request.servers_only")
    return Actor(
        guild_id=member.guild.id,
        channel_id=interaction.channel_id,
        user_id=member.id,
        name=member.display_name,
        username=member.name,
        request=interaction.id,
        manager=rights.manage_guild or rights.administrator,
        roles=frozenset(role.id for role in member.roles),
        organiser=rights.create_events,
        visible=_Channels(member, visible=True),
        hidden=_Channels(member, visible=False),
        can_open_threads=not permissions.why_no_threads(interaction),
        parent_id=getattr(interaction.channel, "parent_id", None),
    )


class _Channels:
    """Worked out when asked: a server may have 500 channels, and most clicks ask about none."""

    def __init__(self, member: discord.Member, *, visible: bool) -> None:
        self._member, self._visible = member, visible

    def __contains__(self, channel_id: object) -> bool:
        guild = self._member.guild
        channel = guild.get_channel_or_thread(channel_id) if isinstance(channel_id, int) else None
        if not channel or (isinstance(channel, discord.Thread) and not channel.parent):
            return False
        if not channel.permissions_for(guild.me).view_channel:
            return False  # Discord hides its overwrites from the bot, so nothing is known
        rights = channel.permissions_for(self._member)
        # Discord does not tell the bot who is in a private thread.
        private = isinstance(channel, discord.Thread) and channel.is_private()
        return self._visible == (rights.view_channel and (rights.manage_threads or not private))

    def __reduce__(self) -> tuple[type[frozenset[int]], tuple[list[int]]]:
        """A background job gets the whole set."""
        guild = self._member.guild
        return frozenset, ([it.id for it in (*guild.channels, *guild.threads) if it.id in self],)
