"""All the CPU time of play for each click, and what a practice table costs.

Four processes take turns at the same rate of clicks: the bot, its first release, a bare handler
and the floor (see ``loopback/bare.py``). All but the bot have discord.py without its optional
libraries. Pictures, private cards, new deals and timers all count, in every thread.
"""

import asyncio
import json
import re
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack

from benchmarks.figure import Figure
from benchmarks.loopback import bare
from benchmarks.loopback.running import ROUND_TRIP_S, apart, figures, open_tables
from benchmarks.loopback.stage import open_stage
from benchmarks.released import RELEASE, unpack
from loopback import messages
from loopback.model import EPHEMERAL, V2

TABLES = 200
THINK_S = 1
"""So 200 tables click as often as 1,000 do."""
ROUNDS = 3


def run(quick):
    yield from figures(_clicks, *((50, 4) if quick else (TABLES, 6)))
    yield from figures(_practice, *((40, 30) if quick else (100, 90)))


async def _clicks(folder, tables, seconds):
    async with AsyncExitStack() as stack:

        async def start(name, *command, **options):
            (folder / name).mkdir()
            opening = open_stage(folder / name, ROUND_TRIP_S, deal_pause=1.2 * THINK_S, **options)
            stage = await stack.enter_async_context(opening)
            return stage, await stage.start(*command)

        now = await start("now")
        before = await start("before", code=unpack(folder), stock=True)
        floor = await start("floor", "bare", stock=True)
        script = _Script(now[0], floor[0])
        for stage, _ in now, before:
            stage.players.pace(THINK_S)
            await open_tables(stage, tables, 15, clock=300)
            await asyncio.sleep(seconds)  # until every kind of picture has been drawn
            stage.players.pace(None)
        script.save_samples()
        cpu_s, clicks, calls = Counter(), Counter(), Counter()
        for number in range(ROUNDS + 1):
            script.clear()
            turns = {
                "now": (now[1], _play(now[0], seconds)),
                "before": (before[1], _play(before[0], seconds)),
                "bare": (floor[1], script.repeat(only_update=True)),
                "floor": (floor[1], script.repeat(only_update=False)),
            }
            for name, (process, turn) in turns.items():
                with apart(process):
                    began = await process.cpu_s()
                    made, spent = await turn, await process.cpu_s() - began
                if number:  # the first round warms up
                    cpu_s[name] += spent
                    clicks[name] += made
            calls.update("".join(it for _, it in script.steps) * bool(number))
        errors = [it for stage, _ in (now, before, floor) for it in stage.errors]
        assert not errors, errors[0]
    ms = {name: cpu_s[name] / clicks[name] * 1000 for name in cpu_s}
    for figure in _verdicts(ms, calls, clicks["now"]):
        yield figure


def _verdicts(ms, calls, clicks):
    def cost(name):
        return f"{ms[name]:.2f} ms, {ms[name] / ms['bare']:.2f} times the bare handler"

    uploads = sum(number for letter, number in calls.items() if letter.isupper())
    yield Figure("A bare handler", f"{ms['bare']:.2f} ms")
    yield Figure(
        "The floor",
        f"{cost('floor')}, for {calls.total() / clicks:.2f} calls "
        f"and {uploads / clicks:.2f} uploads a click",
    )
    yield Figure(f"A click in {RELEASE}", cost("before"))
    times = ms["now"] / ms["floor"]
    yield Figure("A click", f"{cost('now')}, {times:.2f} times the floor, over {clicks:,} clicks")
    share = ms["now"] / ms["before"]
    yield Figure(f"Against {RELEASE}", f"{share:.2f} times", "at most 1", share <= 1)


async def _play(stage, seconds):
    """Returns the number of clicks, once all that they cause has been done."""
    first = len(stage.players.actions)
    stage.players.pace(THINK_S)
    await asyncio.sleep(seconds)
    stage.players.pace(None)
    await asyncio.sleep(2 * THINK_S)
    return len(stage.players.actions) - first


class _Script:
    """Notes the calls that each click on one stage leads to, and has the other repeat them."""

    def __init__(self, source, target):
        self.source, self.target = source, target
        self.steps, self._latest = [], {}
        target.players.pace(None)
        source.rest.watchers.append(self._note)
        target.rest.token_buckets.limit = target.rest.route_buckets.limit = 1000
        self._channel, self._user = target.channel(), target.players.person()

    def clear(self):
        self.steps, self._latest = [], {}

    def _note(self, line, call):
        if not (channel := re.search(r"x-(\d+)-|/channels/(\d+)", line)):
            return
        channel, uploads = channel[1] or channel[2], bool(call.uploads)
        if line.endswith("/callback"):
            self._latest[channel] = [time.monotonic(), (bare.UPDATE, bare.UPDATE_PICTURE)[uploads]]
            self.steps.append(self._latest[channel])
        elif (step := self._latest.get(channel)) and not line.startswith("GET"):
            step[1] += {
                "POST": bare.CARD if "/webhooks/" in line else bare.POST,
                "PATCH": bare.EDIT_PICTURE if uploads else bare.EDIT,
                "DELETE": bare.DELETE,
            }[line.split()[0]]

    def save_samples(self):
        kinds, samples = defaultdict(list), {}
        for channel in self.source.players.turns:
            for it in channel.messages.values():
                if it.attachments:
                    kinds["card" if it.flags & EPHEMERAL else "table"].append(it)
        for kind, file in ("table", "table.png"), ("card", "hole.png"):
            by_size = sorted(kinds[kind], key=lambda it: len(it.attachments[0].data))
            usual = by_size[len(by_size) // 2]
            (self.target.folder / file).write_bytes(usual.attachments[0].data)
            text = re.sub(r"/attachments/\d+/\d+", "", json.dumps(usual.components))
            samples[kind] = json.loads(text)
            samples[f"new {kind}"] = json.loads(re.sub('https:[^"]*', f"attachment://{file}", text))
        (self.target.folder / "samples.json").write_text(json.dumps(samples))
        self._table = json.dumps(samples["table"])

    async def repeat(self, only_update):
        world, start, clicks = self.target.world, time.monotonic(), []
        for at, letters in self.steps:
            await asyncio.sleep(start + at - self.steps[0][0] - time.monotonic())
            draft = messages.Draft({"components": json.loads(self._table), "flags": V2})
            message = messages.post(world, self._channel, draft)
            clicks.append(world.click(self._user, message, bare.UPDATE if only_update else letters))
        assert all([(await it).answer for it in clicks])
        await asyncio.sleep(0.5)
        return len(clicks)


async def _practice(folder, tables, seconds):
    """Two processes side by side, at a real pace. Thinking is in a process of its own."""
    for name in "real", "practice":
        (folder / name).mkdir()
    async with (
        open_stage(folder / "real", ROUND_TRIP_S) as real,
        open_stage(folder / "practice", ROUND_TRIP_S) as practice,
    ):
        bots = await asyncio.gather(real.start(), practice.start())
        real.players.pace(5)
        practice.players.pace(5)
        for _ in range(tables):
            await practice.players.open_practice(practice.channel())
            await open_tables(real, 1, 100)
        await asyncio.sleep(seconds / 2)
        began = [await it.cpu_s() for it in bots]
        await asyncio.sleep(seconds)
        ms = [
            (await bot.cpu_s() - it) / seconds / tables * 1000
            for bot, it in zip(bots, began, strict=True)
        ]
        assert not practice.errors, practice.errors[0]
    yield Figure(
        "A practice table with seven computer players, apart from thinking",
        f"{ms[1]:.2f} ms of CPU a second, {ms[1] / ms[0]:.2f} times a real one's {ms[0]:.2f} ms",
        "at most 2 times",
        ms[1] <= 2 * ms[0],
    )
