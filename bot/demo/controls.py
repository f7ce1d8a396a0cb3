"""What the demo's page can do that Discord cannot: make members, move time and restart the bot."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import discord

from bot.core.transaction import Transaction
from bot.demo.clock import DemoClock
from bot.demo.stand_ins import StandIns
from bot.discord_ui.client import StudBot
from bot.nights.calendar import calendar_of
from bot.nights.night import Night
from bot.nights.session import Session
from bot.render import locales
from bot.runtime.clock import Time
from bot.runtime.runner import Runner
from loopback import payloads
from loopback.model import Guild, Impossible, Json, Member
from loopback.rest import TOKEN, Rest

NAMES = (
    *("Guest", "Friend", "Rival", "Cousin", "Neighbour", "Shark", "Tourist", "Veteran"),
    *("Lodger", "Dreamer", "Baker", "Pilot", "Umpire", "Author", "Juggler", "Explorer"),
)
"""Enough for two full tables."""
LANGUAGES = {
    it.value: locales.own_name(it.value)
    for it in discord.Locale
    if {it.value, it.value.partition("-")[0]} & {"en", *locales.FILES}
}
"""Those of Discord's that the bot speaks."""
MAX_FORWARD_S = 365 * 86400
MAX_START_S = 30


class Controls:
    def __init__(self, rest: Rest, guild: Guild, create_bot: Callable[[Time], StudBot]) -> None:
        self._rest, self._world, self._guild = rest, rest.world, guild
        self._create_bot = create_bot
        self._clock = DemoClock(self._world)
        self._stand_ins = StandIns(self._world, guild, self._clock, lambda: self._runner)
        self._runner: Runner | None = None
        self._running = AsyncExitStack()
        self._busy = asyncio.Lock()
        self._doing = ""

    # The page

    def state(self) -> Json:
        members = [
            {"id": str(key), "locale": it.locale, "computer": key in self._stand_ins.user_ids}
            for key, it in self._guild.members.items()
        ]
        return {"members": members, "languages": LANGUAGES, "doing": self._doing}

    async def do(self, request: Json) -> None:
        members = {str(key): it for key, it in self._guild.members.items()}
        match request:
            case {"control": "add"}:
                self.sit_in(self.add_member())
            case {"control": "computer", "member": str(key), "on": bool(on)} if key in members:
                self.sit_in(members[key], on)
            case {"control": "language", "member": str(key), "locale": str(locale)} if (
                key in members and locale in LANGUAGES
            ):
                members[key].locale = locale
            case {"control": "forward", "seconds": int(seconds) | float(seconds)}:
                await self.forward(seconds)
            case {"control": "next night"}:
                await self.to_next_night()
            case {"control": "end of night"}:
                await self.to_end_of_night()
            case {"control": "stop"}:
                self._stop()
            case {"control": "restart"}:
                await self.restart()
            case _:
                raise Impossible("The page is out of date. Reload it.")
        self._world.touch()

    # Members

    def add_member(self) -> Member:
        guild = self._guild
        if len(guild.members) >= len(NAMES):
            raise Impossible(f"The demo has room for {len(NAMES)} members.")
        user = payloads.user(self._world.new_id(), NAMES[len(guild.members)])
        member = self._world.member(user, guild.id)
        member.roles += guild.roles.values()
        return member

    def sit_in(self, member: Member, on: bool = True) -> None:
        """Have a computer player sit in for this member, or stop."""
        user_ids = self._stand_ins.user_ids
        (user_ids.add if on else user_ids.discard)(int(member.user["id"]))
        self._stand_ins.look_soon()

    # The clock

    async def forward(self, seconds: float) -> None:
        if not 0 < seconds <= MAX_FORWARD_S:
            raise Impossible("The clock goes forward only, and by a year at the most.")
        async with self._forwarding():
            await self._pass_until(self._world.now() + seconds)

    async def to_next_night(self) -> None:
        async with self._forwarding():
            if not (at := await self._look(_next_night_at)):
                raise Impossible("No night is planned. Plan one first, from /poker.")
            await self._pass_until(at)

    async def to_end_of_night(self) -> None:
        async with self._forwarding():
            if not await self._look(_night_is_on):
                raise Impossible("No night is being played. Go to the next night first.")
            until = self._world.now() + MAX_FORWARD_S
            while await self._look(_night_is_on) and await self._step(until):
                pass

    async def _pass_until(self, until: float) -> None:
        while await self._step(until):
            pass

    async def _step(self, until: float) -> bool:
        """Go to the next thing that is due, and let all that follows from it happen."""
        more = bool(self._doing) and self._clock.step(until)
        await self.settle()
        self._world.touch()
        return more

    async def settle(self) -> None:
        """Wait until the stand-ins and the bot have done what they are doing."""
        await self._stand_ins.tasks.idle()
        await self._bot.parts.tasks.idle()

    def _stop(self) -> None:
        if self._doing == "forward":
            self._doing = ""

    @asynccontextmanager
    async def _forwarding(self) -> AsyncIterator[None]:
        async with self._alone("forward"):
            self._stand_ins.watched = False
            try:
                with no_rate_limits(self._rest):
                    await self.settle()
                    yield
            finally:
                self._stand_ins.watched = True

    async def _look(self, query: Callable[[Transaction, int], float]) -> float:
        return await self._bot.parts.runner.look(self._guild.id, query, self._guild.id)

    # The bot

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the bot, which joins the server as soon as it has its commands."""
        try:
            await self._start()
            self._world.invite_bot(self._guild.id)
            await self._bot.wait_for("message", timeout=MAX_START_S)  # its own welcome
            await self.settle()
            yield
        finally:
            self._stop()
            async with self._busy:
                await self._end()

    async def restart(self) -> None:
        async with self._alone("restart"):
            await self._end()
            await self._start()
            await self._bot.wait_until_ready()
            self._stand_ins.look_soon()

    async def _start(self) -> None:
        self._bot = bot = self._create_bot(self._clock.time)
        await self._running.enter_async_context(_connected(bot))
        await self.settle()
        self._runner = bot.parts.runner

    async def _end(self) -> None:
        self._runner = None
        await self._stand_ins.tasks.idle()
        await self._running.aclose()

    @asynccontextmanager
    async def _alone(self, doing: str) -> AsyncIterator[None]:
        if self._busy.locked():
            raise Impossible("Wait until the clock has stopped and the bot is up.")
        async with self._busy:
            self._doing = doing
            self._world.touch()
            try:
                yield
            finally:
                self._doing = ""
                self._world.touch()


@asynccontextmanager
async def _connected(bot: StudBot) -> AsyncIterator[None]:
    async with bot:
        await bot.login(TOKEN)
        connection = asyncio.create_task(bot.connect())
        await bot.wait_for("shard_connect", timeout=MAX_START_S)
        yield
    await connection


@contextmanager
def no_rate_limits(rest: Rest) -> Iterator[None]:
    """discord.py would wait them out in real time, though the clock has long passed them."""
    buckets = rest.route_buckets, rest.token_buckets, rest.world.old_edits
    limits = [it.limit for it in buckets]
    for it in buckets:
        it.limit = 10_000
    try:
        yield
    finally:
        for it, limit in zip(buckets, limits, strict=True):
            it.limit = limit


def _next_night_at(tx: Transaction, guild_id: int) -> float:
    calendars = [calendar_of(tx, it) for it in tx.in_server(Session, guild_id)]
    nights = [next(it.coming(tx.now), None) for it in calendars]
    return min((it.starts_at for it in nights if it and it.on), default=0)


def _night_is_on(tx: Transaction, guild_id: int) -> bool:
    return any(it.running for it in tx.in_server(Night, guild_id))
