"""Makes the manual's pictures from the demo: ``python -m tools.pictures [FOLDER]``.

The cards are seeded and the clock moves only when it is put forward, so each run gives the same
files. A scene that needs a good hand tries one seed after another.
It needs ``chromium`` on PATH, and the fonts Roboto and Noto Color Emoji.
"""

import asyncio
import re
import shutil
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.async_api import Browser, async_playwright

from bot.demo import Demo, open_demo
from bot.demo.controls import no_rate_limits
from bot.settings import Settings
from engine.cards import Card, parse_cards
from loopback.model import Message
from loopback.world import World

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
MONDAY = datetime(2027, 3, 1, 19, tzinfo=UTC)
PHONE_WIDTH, SCALE, COLOURS = 390, 2, 256
MAX_SEEDS, MAX_STEPS = 60, 300
FIRST_HAND = parse_cards("Kh6cQd4h 9s3dJc5c Ks6h8d 7sTs2s 4c7d5h".replace(" ", ""))
FIRST_MOVES = ("Call 1",), ("Bet 2", "Raise to 6"), ("Bet 4", "Raise to 12", "Bet 4"), ()
"""What is pressed after each picture."""

_FROM_HERE_DOWN = """(first) => {
    const y = first.getBoundingClientRect().top - 2;
    const bottom = first.parentNode.lastChild.getBoundingClientRect().bottom + 4;
    return { x: 0, y, width: innerWidth, height: bottom - y };
}"""


class Stacked(Random):
    """Shuffles by its seed, and then moves the cards of ``top`` to the top."""

    top: Sequence[Card] = ()

    def shuffle(self, cards: Any) -> None:
        super().shuffle(cards)
        cards[:] = [*self.top, *(it for it in cards if it not in self.top)]


@dataclass
class Scene:
    """A fresh demo, as its first member sees it."""

    demo: Demo
    rng: Stacked
    browser: Browser | None
    pictures: dict[str, bytes] = field(default_factory=dict)

    @property
    def latest(self) -> Message:
        return self.demo.channel.seen_by(self.demo.users[0])[-1]

    def offering(self, pattern: str) -> tuple[Message, str] | None:
        """The lowest message with a button whose id starts so, and that id."""
        for message in reversed(self.demo.channel.seen_by(self.demo.users[0])):
            for custom_id in message.buttons.values():
                if re.match(pattern, custom_id):
                    return message, custom_id
        return None

    def lowest(self, pattern: str) -> tuple[Message, str]:
        if not (found := self.offering(pattern)):
            raise LookupError(f"No button has an id like {pattern}.")
        return found

    async def press(self, pattern: str) -> None:
        await self.demo.world.click(self.demo.users[0], *self.lowest(pattern))
        await self.demo.controls.forward(1)

    async def command(self, words: str, **options: object) -> Message:
        answer = await self.demo.world.command(
            self.demo.users[0], self.demo.channel, words, **options
        )
        await self.demo.controls.settle()
        return answer.said[0]

    def seat_computers(self, count: int) -> None:
        members = self.demo.channel.guild.members
        while len(members) <= count:
            self.demo.controls.add_member()
        for member in list(members.values())[1:]:
            self.demo.controls.sit_in(member)

    async def next_turn(self) -> Message | None:
        """Lets time pass until the member is to act, or the first hand is over: then None."""
        for _ in range(MAX_STEPS):
            texts = [it.text for it in self.demo.channel.seen_by(self.demo.users[0])]
            if any("** wins " in it or " split" in it for it in texts):
                return None
            if (found := self.offering("act:")) and "**Guest** to act" in found[0].text:
                return found[0]
            await self.demo.controls.forward(1)
        raise TimeoutError("The member's turn never came.")

    async def shoot(self, name: str, first: Message) -> None:
        """Photographs this message and all below it."""
        assert self.browser
        async with await self.browser.new_context(
            viewport={"width": PHONE_WIDTH, "height": 2000},
            device_scale_factor=SCALE,
            locale="en-GB",
            timezone_id="Europe/London",
        ) as context:
            page = await context.new_page()
            await page.clock.set_fixed_time(MONDAY)
            await page.goto(self.demo.url)
            message = page.locator(f'[data-message="{first.id}"]')
            await message.wait_for()
            await page.evaluate("Promise.all([...document.images].map((it) => it.decode()))")
            clip = await message.evaluate(_FROM_HERE_DOWN)
            self.pictures[name] = await page.screenshot(clip=clip)


async def welcome(scene: Scene) -> bool:
    await scene.shoot("welcome", scene.lowest("play")[0])
    return True


async def table(scene: Scene) -> bool:
    """Six players, with a bet to call and a good pot on the member's fourth turn."""
    scene.seat_computers(5)
    await scene.press("play")
    await scene.demo.controls.forward(20)
    await scene.press("deal:")
    for _ in range(3):
        if not await scene.next_turn():
            return False
        await scene.press("act:.*:(cc|pb):")
    turn = await scene.next_turn()
    if not (turn and "Call" in "".join(turn.buttons) and re.search(r"Pot [4-9]\d", turn.text)):
        return False
    await scene.shoot("table", turn)
    return True


async def first_hand(scene: Scene) -> bool:
    """The hand of practice that docs/first-game.md walks through."""
    scene.rng.top = FIRST_HAND
    await scene.press("practice")
    for number, labels in enumerate(FIRST_MOVES, start=1):
        await scene.shoot(f"hand-{number}", scene.latest)
        for label in labels:
            await scene.press(re.escape(scene.latest.buttons[label]))
    return True


async def league(scene: Scene) -> bool:
    """The first night's announcement, and the standings after the third night."""
    controls = scene.demo.controls
    scene.seat_computers(4)
    await scene.command("league create", name="Spring", nights=8)
    night = {"when": "every friday 8pm", "timezone": "London", "length": "20 deals"}
    await scene.command("session schedule", league="Spring", format="tournament", **night)
    await controls.forward(60)
    await scene.shoot("announcement", scene.lowest("register:")[0])
    for _ in range(3):
        await controls.to_next_night()
        await controls.to_end_of_night()
    await scene.shoot("standings", await scene.command("league standings", league="Spring"))
    return True


@asynccontextmanager
async def open_scene(seed: int = 0, browser: Browser | None = None) -> AsyncIterator[Scene]:
    with TemporaryDirectory() as folder:
        settings = Settings.model_construct(database=Path(folder) / "demo.db")
        rng, world = Stacked(seed), World(wall=MONDAY.timestamp)
        async with open_demo(settings, rng=rng, world=world) as demo:
            with no_rate_limits(demo.rest):
                yield Scene(demo, rng, browser)


async def pictures_of(
    play: Callable[[Scene], Awaitable[bool]], browser: Browser
) -> dict[str, bytes]:
    for seed in range(MAX_SEEDS):
        async with open_scene(seed, browser) as scene:
            if await play(scene):
                return scene.pictures
    raise LookupError(f"No seed below {MAX_SEEDS} suits the scene {play.__name__}.")


async def main(folder: Path) -> None:
    if not (chromium := shutil.which("chromium")):
        sys.exit("The pictures need Chromium, and there is no `chromium` on PATH.")
    folder.mkdir(parents=True, exist_ok=True)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        for scene in (welcome, table, first_hand, league):
            for name, data in (await pictures_of(scene, browser)).items():
                small = Image.open(BytesIO(data)).quantize(
                    COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1
                )
                small.save(path := folder / f"{name}.png", optimize=True)
                print(f"{path}: {path.stat().st_size // 1024} KB", flush=True)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else FOLDER))
