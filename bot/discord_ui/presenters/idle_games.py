"""Remembers where the slow games are that have no presenter in memory."""

from dataclasses import dataclass


@dataclass(slots=True)
class IdleChannel:
    """A channel with idle games in it."""

    guild_id: int
    record_ids: tuple[int, ...]
    """A tournament may share its channel with a table."""
    chatter: int = 0


class IdleGames:
    def __init__(self) -> None:
        self._channels: dict[int, IdleChannel] = {}

    def add(self, record_id: int, guild_id: int, channel_id: int) -> None:
        channel = self._channels.setdefault(channel_id, IdleChannel(guild_id, ()))
        channel.record_ids = tuple({*channel.record_ids, record_id})

    def discard(self, record_id: int, channel_id: int) -> None:
        if channel := self._channels.get(channel_id):
            channel.record_ids = tuple(it for it in channel.record_ids if it != record_id)
            if not channel.record_ids:
                del self._channels[channel_id]

    def in_channel(self, channel_id: int) -> IdleChannel | None:
        return self._channels.get(channel_id)
