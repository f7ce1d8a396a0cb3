"""What a stretch of play was like."""

import asyncio
import math
import time
from dataclasses import dataclass

from loopback.model import DEFERRED


@dataclass
class Window:
    clicks: list
    seconds: float
    share: float
    """Of a core, that the bot used."""
    discords_share: float
    kept_waiting_s: float
    megabytes: float

    @property
    def missed(self):
        return sum(not click.answer for click in self.clicks)

    def ms(self, share):
        times = sorted(click.latency or math.inf for click in self.clicks)
        return times[math.ceil(share * len(times)) - 1] * 1000

    def __str__(self):
        deferred = sum(click.answer == DEFERRED for click in self.clicks)
        return (
            f"{len(self.clicks) / self.seconds:.0f} clicks/s; p50 {self.ms(0.5):.0f} ms, "
            f"p99 {self.ms(0.99):.0f} ms, worst {self.ms(1):.0f} ms; {deferred} deferred, "
            f"{self.missed} missed; {self.share:.0%} of a core, and Discord "
            f"{self.discords_share:.0%} of its own; {self.megabytes:.0f} MB"
        ) + " (the machine was busy)" * (self.kept_waiting_s > self.seconds / 10)


async def watch(stage, bot, seconds):
    first, cpu_s, waited_s = len(stage.players.actions), await bot.cpu_s(), bot.kept_waiting_s
    start, ours_s = time.time(), time.process_time()
    await asyncio.sleep(seconds)
    clicks, seconds = stage.players.actions[first:], time.time() - start
    shares = (await bot.cpu_s() - cpu_s) / seconds, (time.process_time() - ours_s) / seconds
    window = Window(clicks, seconds, *shares, bot.kept_waiting_s - waited_s, bot.megabytes)
    for click in clicks:
        await click
    return window
