"""The demo's clock: Discord's, with the alarms that ring as it passes them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bot.runtime.clock import Time
from loopback.world import World


@dataclass(eq=False)
class Alarm:
    at: float
    ring: Callable[[], None]
    among: list["Alarm"]

    def cancel(self) -> None:
        if self in self.among:
            self.among.remove(self)


class DemoClock:
    def __init__(self, world: World) -> None:
        self._world = world
        self._alarms: list[Alarm] = []
        self._waiting: asyncio.TimerHandle | None = None

    @property
    def time(self) -> Time:
        """For the bot. Its two clocks move together, so it sees time pass and no downtime."""
        return Time(self._world.now, self._world.now, self.call_later)

    def call_later(self, delay_s: float, ring: Callable[[], None]) -> Alarm:
        alarm = Alarm(self._world.now() + delay_s, ring, self._alarms)
        self._alarms.append(alarm)
        self._wait()
        return alarm

    def step(self, until: float) -> bool:
        """Jump to the next alarm and ring it. With none before ``until``, jump there: False."""
        alarm = self._next()
        due = alarm if alarm and alarm.at <= until else None
        self._world.skip(max(0, (due.at if due else until) - self._world.now()))
        if due:
            due.cancel()
            due.ring()
        self._wait()
        return bool(due)

    def _next(self) -> Alarm | None:
        return min(self._alarms, key=lambda it: it.at, default=None)

    def _wait(self) -> None:
        """Left alone, the clock reaches its next alarm in real time."""
        if self._waiting:
            self._waiting.cancel()
        if alarm := self._next():
            self._waiting = asyncio.get_running_loop().call_later(
                alarm.at - self._world.now(), lambda: self.step(self._world.now())
            )
