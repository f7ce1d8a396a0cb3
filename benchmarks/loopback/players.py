"""Simulated players. They read the table's message and press its buttons, and know nothing else."""

import asyncio
import re
import time
from collections import defaultdict
from random import Random

from loopback import payloads
from loopback.model import EPHEMERAL
from loopback.world import DEADLINE_S

NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin", "Frank", "Grace", "Heidi")
TASTES = {"Fold": 3, "Check": 7, "Call": 6, "Bring": 9, "Bet": 2, "Raise": 1, "Complete": 1}
"""How much each kind of button is liked. Six players then take about 20 actions a deal."""

_TO_ACT = re.compile(r"\*\*(\w+)\*\* to act")


class Players:
    def __init__(self, world, seed=1):
        self.world = world
        self.rng = Random(seed)
        self.think_s = 0.1
        """On average. None where nobody acts unless told to."""
        self.leisure = {}
        """By channel: how many times as long its players think."""
        self.patience_s = DEADLINE_S
        self.tastes = dict(TASTES)
        self.actions = []
        """Every click on an action's button."""
        self.turns = {}
        """By channel: the latest message that asks somebody to act."""
        self.timeouts = set()
        """The messages that have told of somebody running out of time."""
        self.cards = defaultdict(list)
        """By user and deal: each private message that told the hole card."""
        self.leaks = []
        self._people = {}
        self._timers = {}
        self._offers = {}
        world.watchers.append(self._see)

    @property
    def people(self):
        return len(self._people)

    def person(self):
        number = len(self._people)
        name = f"{NAMES[number % len(NAMES)]}{number}"
        return self._people.setdefault(name, payloads.user(self.world.new_id(), name))

    async def open_table(self, channel, seats, deal=True, **options):
        """Open a game, sit down and deal. Returns the players, or None if it was refused."""
        people = [self.person() for _ in range(seats)]
        opening = await self.world.command(people[0], channel, "stud open", **options)
        if opening.said and opening.said[0].text and opening.said[0].flags & EPHEMERAL:
            return None
        for person in people:
            await self.press(person, channel, "Sit down")
        if deal:
            await self.press(people[0], channel, "Deal")
        return people

    async def open_practice(self, channel, released=False, **options):
        """In public, with seven computer players. Returns whether it has opened.

        A ``released`` bot has no other kind, and so no option for it.
        """
        options |= {} if released else {"public": True}
        opening = await self.world.command(
            self.person(), channel, "stud practice", opponents=7, **options
        )
        return bool(opening.said) and not opening.said[0].flags & EPHEMERAL

    async def press(self, person, channel, label):
        """Wait for the button, and press it until that is acknowledged."""
        for _ in range(10):
            message = await until(lambda: showing(channel, label))
            click = await self.world.click(person, message, message.buttons[label])
            if click.answer:
                return click
        raise TimeoutError(f"{label} was never answered")

    async def wait_for(self, channel, words):
        await until(lambda: any(words in it.text for it in channel.public))

    def to_act(self, channel):
        """Whose turn the channel shows, if anybody's."""
        message = self.turns.get(channel)
        asked = message and message.id in channel.messages and _TO_ACT.search(message.text)
        return self._people[asked[1]] if asked else None

    def act(self, channel, *verbs):
        """The player to act presses a button, if one is on offer: any, or one of these verbs."""
        if not (person := self.to_act(channel)):
            return None
        message = self.turns[channel]
        offers = {
            custom_id: self.tastes[verb]
            for label, custom_id in message.buttons.items()
            if (verb := label.split()[0]) in (verbs or self.tastes)
        }
        if not offers:
            return None
        (custom_id,) = self.rng.choices(list(offers), list(offers.values()))
        self.actions.append(self.world.click(person, message, custom_id))
        return self.actions[-1]

    def pace(self, think_s):
        self.think_s = think_s
        for channel in self.turns:
            self._plan(channel, self.rng.random())

    def _see(self, message):
        text, channel = message.text, message.channel
        if card := re.match(r"Hand (\d+) · your card", text):
            if not message.flags & EPHEMERAL:
                self.leaks.append(text)
            elif message not in (told := self.cards[message.cause.user["id"], int(card[1])]):
                told.append(message)
        if message.flags & EPHEMERAL:
            return
        if "ran out of time" in text:
            self.timeouts.add(message)
        buttons, latest = message.buttons, self.turns.get(channel)
        if _TO_ACT.search(text) and (not latest or message.id >= latest.id):
            self.turns[channel] = message
            if self._offers.get(channel) != buttons:
                self._offers[channel] = buttons
                self._plan(channel, self.rng.uniform(0.5, 1.5))
        elif "Take seat" in buttons and self.think_s is not None:
            for user_id in re.findall(r"<@(\d+)>", text):
                person = next(it for it in self._people.values() if it["id"] == user_id)
                click = self.world.click
                asyncio.get_running_loop().call_soon(click, person, message, buttons["Take seat"])

    def _plan(self, channel, thinks, extra_s=0):
        if timer := self._timers.pop(channel, None):
            timer.cancel()
        if self.think_s is not None:
            delay = thinks * self.think_s * self.leisure.get(channel, 1) + extra_s
            self._timers[channel] = asyncio.get_running_loop().call_later(
                delay, self._take_turn, channel
            )

    def _take_turn(self, channel):
        """A click that has done nothing by the deadline is tried again, as a person would."""
        if self.act(channel):
            self._plan(channel, 1, self.patience_s)
        else:
            self._offers.pop(channel, None)


def showing(channel, label):
    """The lowest public message with this button."""
    return next((it for it in reversed(channel.public) if label in it.buttons), None)


async def until(condition, patience_s=40):
    """Wait for a condition, and return its value."""
    give_up = time.monotonic() + patience_s
    while not (value := condition()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"nothing came in {patience_s} s")
        await asyncio.sleep(0.02)
    return value
