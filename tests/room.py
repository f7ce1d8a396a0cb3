"""The real bot in a simulated server, with the verbs that a test needs to play there."""

import sqlite3
from contextlib import asynccontextmanager, closing
from random import Random
from unittest import mock

import discord
import simcord
from simcord.components import walk_components

from bot.app import create_bot
from bot.core.record import Record
from bot.discord_ui.client import StudBot
from bot.settings import Settings
from engine.cards import PACK, parse_cards
from tests.books import empty_database
from tests.bounds import at_most

NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin", "Frank", "Grace", "Heidi", "Ivan")
BREAK_S = 6


class Stacked(Random):
    """Deals the decks that it is given, then shuffles by its seed. The last to sit deals first."""

    def __init__(self, seed=1):
        super().__init__(seed)
        self.decks = []

    def shuffle(self, cards):
        if not self.decks:
            return super().shuffle(cards)
        top = parse_cards(self.decks.pop(0).replace(" ", ""))
        cards[:] = [*top, *(card for card in PACK if card not in top)]
        return None

    def choice(self, places):
        return places[-1]


@asynccontextmanager
async def open_room(folder, seed=1, **settings):
    """Time moves only by ``wait``: simcord would otherwise also fire timers by the wall clock."""
    room = Room(Settings(database=folder / "test.db", **settings), Stacked(seed))
    if not room.settings.database.exists():
        room.settings.database.write_bytes(empty_database())
    with (
        mock.patch.object(simcord.Env, "_schedule_timer", lambda *args: None),
        mock.patch.dict(simcord.Env._settle_internal.__kwdefaults__, idle=0.002),
    ):
        env = simcord.Env(room.new_bot(), settle_timeout=60)
        await env.start()
        try:
            await room.furnish(env)
            yield room
            await room.check_books()
        finally:
            await env.shutdown()
        env.raise_errors()


class Room:
    def __init__(self, settings, rng):
        self.settings, self.rng = settings, rng
        self.tapped_at = {}
        self.steps = at_most(20_000)
        """Every wait, command and click takes one, so no loop over them is endless."""

    def new_bot(self):
        return create_bot(self.settings, self.rng)

    async def furnish(self, env):
        self.env = env
        self.guild = env.create_guild()
        await env.settle()  # the bot joins before there is a channel to post its welcome in
        self.channel = self.guild.create_text_channel("poker")
        self.members = {}
        self.players = [self.member(name) for name in NAMES]
        self.alice, self.bob, self.carol, self.dave = self.players[:4]
        manager = discord.Permissions(manage_guild=True)
        self.admin = self.member(
            "Admin", roles=[self.guild.create_role("Boss", permissions=manager)]
        )
        await env.settle()

    def member(self, name, **details):
        member = self.guild.add_member(self.env.create_user(name), **details)
        self.members[member.id] = member
        return member

    async def restart(self, down_for=0):
        """With ``down_for``, time passes while no bot is running."""
        if down_for:
            await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))
            await self.wait(down_for)
        await self.env.restart_bot(self.new_bot())
        await self.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)
        await self.settle()

    async def settle(self):
        """Clicks here take no time at all, so calls may still wait for the rate limit."""
        for _ in self.steps:
            if not (isinstance(self.env.bot, StudBot) and self.env.bot.parts.limiter.waiting):
                return
            await self.env.advance_time(0.025)

    async def deny(self, *permissions, channel=None):
        """Take permissions from the bot in one channel."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = simcord.backend.models.Overwrite(self.env.bot.user.id, 1, 0, denied)
        self.env.backend.get_channel((channel or self.channel).id).overwrites.append(overwrite)

    # What members do

    async def run(self, member, command, channel=None, /, **options):
        """A slash command. Returns the text of its answer."""
        self.last = await member.slash(channel or self.channel, command, **options)
        await self.settle()
        return self._answer()

    async def click(self, member, label, channel=None):
        """Press the lowest enabled button in the member's sight whose label starts so."""
        for message in reversed(self.messages(channel)):
            if message.visible_to(member.id):
                for it in buttons(message):
                    if it["label"].startswith(label) and not it.get("disabled"):
                        return await self.press(member, message, it["custom_id"])
        raise AssertionError(f"no button {label!r} in:\n{self.text(channel)}")

    async def press(self, member, message, custom_id):
        """Also for a button that has since been redrawn, as a slow phone would send it."""
        since_s = self.env.now().timestamp() - self.tapped_at.get(member.id, 0)
        if 0 < since_s < self.settings.tap_pause:  # as a rate limit has moved the clock a little
            await self.wait(self.settings.tap_pause - since_s + 0.001)
        return await self.tap(member, message, custom_id)

    async def tap(self, member, message, custom_id):
        """Press at once, though that may make it the second half of a double tap."""
        self.tapped_at[member.id] = self.env.now().timestamp()
        data = {"custom_id": custom_id, "component_type": 2}
        self.last = await simcord.actors._component_interaction(member, message, data)
        await self.settle()
        return self._answer()

    async def start(self, *players, decks=(), **options):
        """Open a table, seat the players and deal. The first player hosts, and is p1."""
        self.rng.decks += decks
        await self.run(players[0], "stud open", **options)
        for player in players:
            await self.click(player, "Sit down")
        await self.click(players[0], "Deal")

    async def act(self, *labels, channel=None, confirm=False):
        """Whoever is to act presses each of these in turn, and may ``confirm`` an all-in."""
        for label in labels:
            message = self.hand(channel)
            it = next(it for it in buttons(message) if it["label"].startswith(label))
            assert not it.get("disabled"), text_of(message)
            await self.press(self.to_act(channel), message, it["custom_id"])
            if confirm and "your whole stack" in self._answer():
                await self.click(self.to_act(channel), "Confirm", channel)
            else:
                assert not self.last.ephemeral, self._answer()

    async def play_out(self, choose=None, channel=None, *, confirm=False):
        """Finish the deal: by checks and calls, or by ``choose`` among the labels on offer."""
        while (table := self.table(channel)) and table.in_progress:
            if not table.to_act or table.to_act.computer:
                await self.wait(table.clock.deadline - self.env.now().timestamp() + 0.001)
                continue
            offered = _moves(self.hand(channel))
            passive = next(it for it in offered if it.startswith(("Check", "Call", "Bring")))
            await self.act(choose(offered) if choose else passive, channel=channel, confirm=confirm)

    async def next_deal(self, channel=None):
        await self.play_out(channel=channel)
        await self.wait(BREAK_S)

    # What they see

    def messages(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return sorted(stored.values(), key=lambda message: message.id)

    def public(self, channel=None):
        return [it for it in self.messages(channel) if not it.flags & 64]

    def private(self, member, channel=None):
        return [it for it in self.messages(channel) if it.flags & 64 and it.visible_to(member.id)]

    def shown(self, channel=None):
        """The table's own message."""
        return next(it for it in reversed(self.public(channel)) if _is_table(it))

    def hand(self, channel=None):
        """The same while somebody is to act, even if an announcement has been posted below it."""
        return next(it for it in reversed(self.public(channel)) if _moves(it))

    def text(self, channel=None):
        return "\n".join(text_of(message) for message in self.public(channel))

    def labels(self, channel=None):
        return [it["label"] for it in buttons(self.shown(channel))]

    def offered(self, channel=None):
        """The actions that can be pressed."""
        return _moves(self.shown(channel))

    # What is stored

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.settings.database)) as db, db:
            return db.execute(query, values).fetchall()

    def records(self, kind):
        rows = self.sql("SELECT state FROM records WHERE kind = ? AND open ORDER BY id", kind)
        return [Record.load(kind, state) for (state,) in rows]

    def table(self, channel=None):
        here = (channel or self.channel).id
        return next((it for it in self.records("table") if it.channel_id == here), None)

    def to_act(self, channel=None):
        return self.members[self.table(channel).to_act.member.user_id]

    def stack(self, member, channel=None):
        return self.table(channel).seat_of(member.id).stack / 100

    def wallet(self, member):
        ((balance,),) = self.sql(
            """SELECT balance FROM accounts JOIN members ON members.id = member_id
               WHERE kind = 'wallet' AND user_id = ?""",
            member.id,
        )
        return balance / 100

    async def check_books(self):
        assert self.sql("SELECT coalesce(sum(balance), 0) FROM accounts") == [(0,)]
        cash = [table for table in self.records("table") if table.kind == "cash"]
        seated = {(t.id, s.member.id, s.stack) for t in cash for s in t.seats if s.stack}
        stacks = (
            "SELECT holder_id, member_id, balance FROM accounts WHERE kind = 'stack' AND balance"
        )
        assert seated == set(self.sql(stacks))

    def _answer(self):
        assert self.last.acknowledged
        answers = [self.last.response, *self.last.followups]
        return "\n".join(text_of(it) for it in answers if it)


def buttons(message):
    """A table's main row comes first, then its other sizes of bet, and then the rest."""
    rows = [it["components"] for it in walk_components(message.components) if it["type"] == 1]
    moves = [row for row in rows if row[0].get("custom_id", "").startswith(("act:", "idle:"))]
    rest = [row for row in rows if row not in moves]
    return [it for row in [*reversed(moves), *rest] for it in row if it["type"] == 2]


def text_of(message):
    texts = [it["content"] for it in walk_components(message.components) if it["type"] == 10]
    return "\n".join(filter(None, [message.content, *texts]))


def _is_table(message):
    return "### Hand" in text_of(message) or any(it["type"] == 17 for it in message.components)


def _moves(message):
    row = [it for it in buttons(message) if it.get("custom_id", "").startswith("act:")]
    return [it["label"] for it in row if not it.get("disabled")]
