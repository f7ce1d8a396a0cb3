"""The demo's page in Chromium at a phone's size, to tap, to measure and to photograph.

async with open_phone(tmp_path) as phone:
    await phone.send("/stud practice opponents: 5 public: True")
    await phone.message("Guest to act").wait_for()
    print(await phone.height(phone.message("Pot")), "of", await phone.height(phone.log))
    await phone.page.screenshot(path="table.png")

``phone.demo.world`` adds more members and acts for them, faster than the page can.
"""

import os
import re
import shutil
from contextlib import asynccontextmanager
from random import Random

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo import open_demo
from bot.settings import Settings

PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 20_000
_NAMES = ("chromium", "chromium-browser", "google-chrome")


def chromium():
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    return path or lacking("The browser tests need Chromium, and there is no `chromium` on PATH.")


def lacking(why):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(why)


@asynccontextmanager
async def open_browser():
    path = chromium()
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        # Playwright itself turns off Chromium's background networking and updates.
        flags = ["--disable-gpu", "--disable-quic"]
        async with await playwright.chromium.launch(executable_path=path, args=flags) as browser:
            yield browser


@asynccontextmanager
async def open_phone(folder, seed=1, scale=2, browser=None, rng=None, **settings):
    """The welcome, in #poker. ``settings`` are the bot's, such as ``computer_pause=0.1``."""
    if not browser:
        async with (
            open_browser() as browser,
            open_phone(folder, seed, scale, browser, rng, **settings) as phone,
        ):
            yield phone
        return
    settings = {"tap_pause": 0, **settings}  # a test taps faster than a thumb
    settings = Settings.model_construct(database=folder / "demo.db", **settings)
    device = {"viewport": PHONE, "device_scale_factor": scale, "has_touch": True, "is_mobile": True}
    async with (
        open_demo(settings, rng=rng or Random(seed)) as demo,
        await browser.new_context(**device, locale="en-GB", timezone_id="Europe/London") as context,
    ):
        context.set_default_timeout(PATIENCE_MS)
        phone = Phone(demo, await context.new_page())
        await phone.page.goto(demo.url)
        await phone.page.get_by_text("Welcome to #poker").wait_for()
        yield phone
        assert not phone.errors


class Phone:
    def __init__(self, demo, page):
        self.demo, self.page = demo, page
        self.log, self.box = page.get_by_role("log"), page.get_by_label("Message", exact=True)
        self.problem = page.locator("#problem")
        self.errors = []
        """The page's exceptions, and whatever it failed to load."""
        page.on("pageerror", self.errors.append)
        page.on("console", lambda it: it.type == "error" and self.errors.append(it.text))

    def message(self, text=None):
        """The lowest one with this text."""
        return self.log.locator("article", has_text=text).last

    def button(self, label):
        """The lowest one that can be pressed and whose label starts with this."""
        name = re.compile(f"^{re.escape(label)}")
        return self.log.get_by_role("button", name=name, disabled=False).last

    async def send(self, text):
        await self.box.fill(text)
        await self.box.press("Enter")

    async def play_as(self, name):
        button = self.page.get_by_role("group", name="Play as").get_by_role("button", name=name)
        await button.tap()
        await expect(button).to_have_attribute("aria-pressed", "true")

    async def height(self, locator):
        """In the phone's points."""
        return (await locator.bounding_box())["height"]
