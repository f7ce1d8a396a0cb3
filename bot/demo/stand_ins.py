"""Computer players who sit in for members: they press the bot's buttons, as those members.

They learn what is on from the records, so the server's language is all one to them. Each plays
from its own seat's view.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from bot.core.pace import MIN_CLOCK_S
from bot.core.transaction import Transaction
from bot.demo.clock import DemoClock
from bot.history.format import Kind
from bot.nights.night import Night
from bot.nights.session import Answer
from bot.render.screen import call_id
from bot.runtime.runner import Runner
from bot.runtime.tasks import Tasks
from bot.tables.table import Seat, Table
from bot.tournaments.tournament import Tournament
from engine.players import Level, decide
from loopback.model import Guild, Json, Message
from loopback.world import World

THINK_S = 1.5
"""Longer than the bot takes two presses for a double tap."""
UNWATCHED_THINK_S = MIN_CLOCK_S - 2
"""While the clock is put forward. A night of an hour then has fewer hands to wait for."""


class Wish(NamedTuple):
    """A button to press, if it is shown."""

    channel_id: int
    call: tuple[object, ...]
    """Its id, or the start of it."""
    occasion: object = None
    """It is pressed once on each, so a refusal is taken for an answer."""
    amount: int | None = None
    """Among buttons that end in an amount, the nearest to this."""


class StandIns:
    def __init__(
        self,
        world: World,
        guild: Guild,
        clock: DemoClock,
        runner: Callable[[], Runner | None],
    ) -> None:
        """``runner`` gives that of the bot, unless it is down."""
        self._world, self._guild, self._clock = world, guild, clock
        self._runner, self._rng = runner, Random(0)
        self.user_ids: set[int] = set()
        self.tasks = Tasks()
        self.watched = True
        self._pressed: set[tuple[int, tuple[object, ...], object]] = set()
        self._thinking = self._stale = False
        world.watchers.append(lambda _: self.look_soon())

    def look_soon(self) -> None:
        self._stale = True
        if self.user_ids and not self._thinking:
            self._thinking = True
            think_s = THINK_S if self.watched else UNWATCHED_THINK_S
            self._clock.call_later(think_s, lambda: self.tasks.start(self._look()))

    async def _look(self) -> None:
        """Each presses one button at the most. They go in turn, so a seeded demo repeats itself."""
        self._stale = False
        try:
            if runner := self._runner():
                on = await runner.look(self._guild.id, _what_is_on, self._guild.id)
                for user_id in sorted(self.user_ids):
                    await self._press_one(user_id, on)
        finally:
            self._thinking = False
        if self._stale:
            self.look_soon()

    async def _press_one(self, user_id: int, on: list[Table | Tournament | Night]) -> None:
        user = self._guild.members[user_id].user
        for wish in (wish for it in on for wish in self._wishes(it, user_id)):
            once = user_id, wish.call, wish.occasion
            if once not in self._pressed and (found := self._find(user, wish)):
                self._pressed.add(once)
                self._stale = True
                await self._world.click(user, *found)
                return

    def _find(self, user: Json, wish: Wish) -> tuple[Message, str] | None:
        """The lowest message that offers it, and the button's id."""
        channel, start = self._world.channels.get(wish.channel_id), call_id(*wish.call, "")
        for message in reversed(channel.seen_by(user) if channel else []):
            if ids := [it for it in message.buttons.values() if f"{it}:".startswith(start)]:
                if (amount := wish.amount) is not None:
                    ids.sort(key=lambda it: abs(int(it.removeprefix(start)) - amount))
                return message, ids[0]
        return None

    def _wishes(self, record: Table | Tournament | Night, user_id: int) -> Iterator[Wish]:
        if isinstance(record, Night):
            yield from _for_night(record, user_id)
        elif isinstance(record, Tournament):
            if not record.entrant(user_id):
                yield Wish(record.channel_id, ("enter", record.id))
        elif seat := record.seat_of(user_id):
            yield from self._in_seat(record, seat)
        elif record.kind == Kind.CASH and self._has_person(record):
            yield Wish(record.channel_id, ("sit", record.id))

    def _in_seat(self, table: Table, seat: Seat) -> Iterator[Wish]:
        here, deal = table.channel_id, table.in_progress
        if deal and table.to_act is seat:
            turn, view = (deal.number, deal.turn), deal.game.view(deal.game.to_act)
            verb, to = decide(view, Level.MEDIUM, self._rng)
            yield Wish(here, ("all-in", *turn))
            yield Wish(here, ("act", *turn, verb), amount=to)
        elif not (
            table.manager.night_id or table.kind == Kind.TOURNAMENT or self._has_person(table)
        ):
            # With nobody to play for, they would keep this table dealing for ever.
            yield Wish(here, ("leave", table.id, 1), table.deals)
            yield Wish(here, ("leave", table.id, 0), table.deals)
        elif seat.away or seat.no_show or seat.expected_by:
            yield Wish(here, ("back", table.id), table.deals)
        elif not seat.stack:
            yield Wish(here, ("rebuy", table.id), table.deals)

    def _has_person(self, table: Table) -> bool:
        present = {seat.member.user_id for seat in table.seats if not seat.away}
        return bool(present - {None, *self.user_ids})


def _what_is_on(tx: Transaction, guild_id: int) -> list[Table | Tournament | Night]:
    """Tables come first, as their clocks are running."""
    found: list[Table | Tournament | Night] = [
        *tx.in_server(Table, guild_id),
        *tx.in_server(Tournament, guild_id),
        *tx.in_server(Night, guild_id),
    ]
    return [it for it in found if it.open]


def _for_night(night: Night, user_id: int) -> Iterator[Wish]:
    here, when = night.channel_id, night.starts_at
    entered = any(it.user_id == user_id for it in night.entered)
    if night.upcoming and not entered:
        yield Wish(here, ("register", night.id), when)
        yield Wish(here, ("rsvp", night.id, Answer.GOING), when)
    if entered and night.reminding.sent and not night.started:
        yield Wish(here, ("here", night.id), when)
    if night.seating.tables and not night.seating.tournament_id:
        yield Wish(here, ("join", night.id))
