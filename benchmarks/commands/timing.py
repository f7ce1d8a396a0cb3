"""What the script's members can do. Each deed is timed, and must not be refused."""

import asyncio
import re
from collections import defaultdict
from fnmatch import fnmatch
from typing import NamedTuple

from benchmarks import history
from benchmarks.loopback.players import until
from bot.core.record import Record
from bot.runtime import advancing  # noqa: F401  it imports every kind of record
from loopback import payloads
from loopback.model import AUTOCOMPLETE, DEFERRED, EVERYTHING, THINKING, Channel, Guild, walk

AFTER_S = 0.03
"""What the bot does this soon after an answer, such as redrawing a table, counts with it."""
MAX_JOB_S = 600


class Refused(Exception):
    """With the deed, and the key of the bot's message."""


class Time(NamedTuple):
    answer_ms: float
    cpu_ms: float
    hold_ms: float


def member(number):
    return payloads.user(*history.person(number)[:2])


def user_of(seat):
    return payloads.user(seat.member.user_id, seat.member.name)


REGULAR, ADMIN = member(history.REGULAR), member(history.ADMIN)
ANN, BEN, CAT = map(member, (3, 4, 5))


async def _start(stage):
    bot = await stage.start()
    await until(lambda: "has caught up" in bot.log)
    await bot.order("probe", "-")
    return bot


class Club:
    """It acts in one channel at a time. ``case`` sets a deed apart from others of its handler."""

    @classmethod
    async def open(cls, stage, suggested):
        world = stage.world
        guild = world.guilds[history.SERVER] = Guild(history.SERVER)
        world.open(Channel(history.CHANNEL, guild))
        world.member(member(history.ADMIN), guild.id).permissions = EVERYTHING
        return cls(stage, await _start(stage), suggested)

    def __init__(self, stage, bot, suggested):
        self._stage, self._world, self._bot, self._suggested = stage, stage.world, bot, suggested
        self.times = defaultdict(list)
        self.channel = self._last = None
        self.role = self._world.add_role(history.SERVER, "Regulars")

    async def restart(self, after_s):
        """The only way to move the bot's clock."""
        await self._bot.terminate()
        self._stage.ahead_s += after_s
        self._bot = await _start(self._stage)

    def in_new_channel(self):
        self.channel = self._world.add_channel(history.SERVER)
        return self

    def newcomer(self):
        """Somebody whom the bot has never met."""
        return member(self._world.new_id() % 10**15)

    async def run(self, user, command, /, case="", **options):
        await self._time(
            f"/{command}", case, self._world.command, user, self.channel, command, **options
        )

    async def press(self, user, start, case=""):
        """The lowest button in the user's sight whose id starts with these parts."""
        message, button = await self.find(user, start)
        clicked = self._world.click, user, message, button["custom_id"]
        await self._time(start.split(":")[0], case, *clicked)

    async def pick(self, user, start, choice=None, case=""):
        """From the lowest such menu: this choice, or else its first."""
        message, menu = await self.find(user, start)
        choice = choice or menu["options"][0]["value"]
        picked = self._world.select, user, message, menu["custom_id"], choice
        await self._time(start.split(":")[0], case, *picked)

    async def find(self, user, start):
        try:
            return await until(lambda: self.offers(user, start), 15)
        except TimeoutError:
            seen = [it.buttons or it.text for it in self.channel.seen_by(user)]
            raise LookupError(f"no {start} among {seen}") from None

    def offers(self, user, start):
        """The message and the button or menu, if one with such an id can be used just now."""
        for message in reversed(self.channel.seen_by(user)):
            for it in walk(message.components):
                if fnmatch(f"{it.get('custom_id')}:", f"{start}:*") and not it.get("disabled"):
                    return message, it
        return None

    async def press_unseen(self, user, custom_id):
        """For a button that only a rare turn of play would draw."""
        message = self.channel.public[-1]
        await self._time(custom_id.split(":")[0], "", self._world.click, user, message, custom_id)

    async def fill(self, **fields):
        """The form that has just opened."""
        name = self._last.modal["custom_id"].split(":")[0]
        await self._time(name, "", self._world.submit, self._last, fields)

    async def type_everywhere(self, user, *texts, **others):
        """Into each option that has an autocomplete. ``others`` are filled in where they fit."""
        for command, option in self._suggested:
            filled = {name: it for name, it in others.items() if (command, name) in self._suggested}
            for text in texts:
                typed = self._world.autocomplete, user, self.channel, command, option
                await self._time(
                    f"/{command}", f"typing {option}", *typed, **filled | {option: text}
                )

    def record(self, kind):
        """The latest that is open in the channel."""
        sql = "SELECT state FROM records WHERE kind = ? AND channel_id = ? AND open ORDER BY -id"
        rows = self._stage.sql(sql, kind, self.channel.id)
        return Record.load(kind, rows[0][0]) if rows else None

    async def to_act(self):
        return user_of(await until(lambda: (table := self.record("table")) and table.to_act))

    async def _time(self, name, case, send, /, *arguments, **options):
        before, cpu_s = len(self._bot.log), await self._bot.cpu_s()
        self._last = asked = await send(*arguments, **options)
        assert asked.answer, f"{name} was not answered"
        took_s = asked.latency
        if asked.kind != AUTOCOMPLETE:
            served = re.compile(rf"served {asked.id} (\S+)")
            found = await until(lambda: served.search(self._bot.log, before), MAX_JOB_S)
            if asked.answer in (THINKING, DEFERRED):
                took_s = float(found[1]) - asked.at
        await asyncio.sleep(AFTER_S)
        log, cpu_s = self._bot.log[before:], await self._bot.cpu_s() - cpu_s
        hold_s = max(map(float, re.findall(r"held (\S+)", log)), default=0)
        time = Time(1000 * took_s, 1000 * cpu_s, 1000 * hold_s)
        self.times[f"{name} ({case})" if case else name].append(time)
        if refused := re.search(r"refused (\S+)", log):
            raise Refused(name, refused[1])
