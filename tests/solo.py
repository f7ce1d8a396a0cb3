"""The verbs that a test needs to play a private game."""

from tests import room as seen

CALLING = ("Check", "Call", "Bring")
FOLDING = ("Fold", "Check", "Bring")
RAISING = ("Raise", "Bet", "Complete", "Call", "Check")


class Solo:
    """One member, at the latest private message that they have been sent."""

    def __init__(self, room, member, channel=None):
        self.room, self.member, self.channel = room, member, channel

    @property
    def message(self):
        return [it for it in self.room.private(self.member, self.channel) if seen.buttons(it)][-1]

    @property
    def text(self):
        return seen.text_of(self.message)

    @property
    def offered(self):
        return {
            it["label"]: it["custom_id"] for it in seen.buttons(self.message) if not it["disabled"]
        }

    @property
    def moves(self):
        return {label: it for label, it in self.offered.items() if it.startswith("own-act:")}

    async def run(self, command, **options):
        return await self.room.run(self.member, command, self.channel, **options)

    async def press(self, *labels):
        """The first of these that is on offer."""
        custom_id = next(
            it
            for wanted in labels
            for label, it in self.offered.items()
            if label.startswith(wanted)
        )
        return await self.room.press(self.member, self.message, custom_id)

    async def play_hand(self, style=CALLING):
        """Returns all that was shown."""
        shown = [self.text]
        for _ in range(60):
            if not self.moves:
                return shown
            await self.press(*style)
            shown.append(self.text)
        raise AssertionError(self.text)

    async def play_challenge(self, style=FOLDING):
        await self.run("stud challenge")
        shown = await self.play_hand(style)
        for _ in range(4):
            await self.press("Next hand")
            shown += await self.play_hand(style)
        return shown
