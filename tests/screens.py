"""A member at their private screens in a room: they see only labels, and their taps are counted."""

import simcord

from loopback.model import walk
from tests import room as rooms


class Host:
    def __init__(self, room, member, channel=None, read=str):
        """``read`` puts a label into English."""
        self.room, self.member, self.channel, self.read = room, member, channel, read
        self.taps = 0

    @property
    def screen(self):
        return self.room.private(self.member, self.channel)[-1]

    @property
    def text(self):
        return rooms.text_of(self.screen)

    @property
    def offered(self):
        """The labels of the screen's enabled buttons and pickers."""
        parts = [it for it in walk(self.screen.components) if "custom_id" in it]
        labels = [it.get("label") or it["placeholder"] for it in parts if not it.get("disabled")]
        return [self.read(it) for it in labels]

    def choices(self, picker):
        return [self.read(it["label"]) for it in self._picker(picker)["options"]]

    async def open(self, custom_id):
        """As from the home screen."""
        await self.room.run(self.member, "chips balance", self.channel)
        self.taps += 1
        return await self.room.press(self.member, self.screen, custom_id)

    async def manage(self, words):
        """Press `Manage…` on the latest public message that holds these words."""
        found = [it for it in self.room.public(self.channel) if words in rooms.text_of(it)]
        message, button = next(
            (message, it)
            for message in reversed(found)
            for it in rooms.buttons(message)
            if it["label"] == "Manage…"
        )
        return await self.room.press(self.member, message, button["custom_id"])

    async def tap(self, label):
        self.taps += 1
        return await self.room.click(self.member, label, self.channel)

    async def pick(self, picker, choice):
        """A choice by the start of its label, or else a member or a role."""
        menu = self._picker(picker)
        await self.room.wait(self.room.settings.tap_pause + 0.01)
        self.room.tapped_at[self.member.id] = self.room.env.now().timestamp()
        values = [self._value(menu, choice)] if choice else []
        shown = simcord.results.ResponseMessage(self.room.env, self.screen)
        self.room.last = await self.member.select(shown, values, custom_id=menu["custom_id"])
        await self.room.settle()
        self.taps += 2
        return self.text

    async def fill(self, **entered):
        """Submit the form that has just opened. What is not entered stays as it was filled in."""
        asked, values = self.room.last, {}
        assert asked.modal, self.text
        for it in (label["component"] for label in asked.modal["components"]):
            name = it["custom_id"]
            chosen = [option["value"] for option in it.get("options", ()) if option["default"]]
            if name in entered:
                given = entered[name]
                values[name] = given if it["type"] == 4 else [self._value(it, given)]
            elif kept := it.get("value") or chosen:
                values[name] = kept
        assert entered.keys() <= values.keys()
        self.room.last = await self.member.submit_modal(asked, values)
        await self.room.settle()
        self.taps += len(entered) + 1
        return rooms.text_of(self.room.last.response)

    def _picker(self, label):
        parts = walk(self.screen.components)
        found = [it for it in parts if self.read(it.get("placeholder", "")) == label]
        assert found, (label, self.offered, self.text)
        return found[0]

    def _value(self, menu, choice):
        if not isinstance(choice, str):
            return choice
        found = [it for it in menu["options"] if self.read(it["label"]).startswith(choice)]
        assert found, (choice, menu["options"])
        return found[0]["value"]
