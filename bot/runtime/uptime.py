"""Tracks whether each server's members can be heard, and since when."""

from collections.abc import Callable

ROUTINE_RESUME_S = 3
"""A resume this quick replays every click in time, so it is no downtime."""


class Uptime:
    def __init__(self, clock: Callable[[], float], shard_of: Callable[[int], int]) -> None:
        self.shard_of = shard_of
        self.shards_up: set[int] = set()
        self._clock = clock
        self._shard_since: dict[int, float] = {}
        self.shard_lost_at: dict[int, float] = {}
        self.server_lost_at: dict[int, float] = {}
        self._unavailable: set[int] = set()
        self._server_since: dict[int, float] = {}

    def is_up(self, guild_id: int) -> bool:
        return self.shard_of(guild_id) in self.shards_up and guild_id not in self._unavailable

    def awake_since(self, guild_id: int) -> float:
        """When the server's last downtime ended. Now, if it has not."""
        shard = self.shard_of(guild_id)
        if guild_id in self._unavailable or not (shard in self.shards_up or self._routine(shard)):
            return self._clock()
        return max(self._shard_since[shard], self._server_since.get(guild_id, 0))

    def last_up(self) -> dict[int, float]:
        """For each shard that has ever been."""
        now = self._clock()
        return self.shard_lost_at | dict.fromkeys(self.shards_up, now)

    def clock_stepped(self, step_s: float) -> None:
        """The step is a downtime of its own, which ends now. Others are measured without it."""
        self._shard_since.update(dict.fromkeys(self._shard_since, self._clock()))
        self._server_since.clear()
        for lost_at in self.shard_lost_at, self.server_lost_at:
            lost_at.update({key: at + step_s for key, at in lost_at.items()})

    def stop(self) -> None:
        for shard in list(self.shards_up):
            self.shard_lost(shard)

    def shard_connected(self, shard: int) -> None:
        self._shard_since[shard] = self._clock()
        self.shards_up.add(shard)

    def shard_resumed(self, shard: int) -> bool:
        """Whether that ends a downtime."""
        if routine := self._routine(shard):
            self.shards_up.add(shard)
        else:
            self.shard_connected(shard)
        return not routine

    def shard_lost(self, shard: int, silent_s: float = 0) -> None:
        if shard in self.shards_up:
            self.shard_lost_at[shard] = self._clock() - silent_s
            self.shards_up.remove(shard)

    def server_lost(self, guild_id: int) -> None:
        if guild_id not in self._unavailable:
            self._unavailable.add(guild_id)
            self.server_lost_at[guild_id] = self._clock()

    def server_back(self, guild_id: int) -> None:
        if guild_id in self._unavailable:
            self._unavailable.remove(guild_id)
            self._server_since[guild_id] = self._clock()

    def _routine(self, shard: int) -> bool:
        return self._clock() < self.shard_lost_at.get(shard, 0) + ROUTINE_RESUME_S
