"""The demo's own controls: members, computer players who sit in, the clock and a restart."""

import asyncio
import logging
from random import Random

import pytest
from playwright.async_api import expect

from bot.demo import open_demo
from bot.demo.controls import NAMES
from bot.settings import Settings
from engine.rules import Limit
from loopback.model import Impossible
from tests.demo.browser import open_phone
from tests.demo.verbs import control

HOUR = 3600


@pytest.fixture(autouse=True)
def nothing_goes_wrong(caplog):
    """A step of the clock, for one, would be logged as downtime."""
    yield
    ours = [it for it in caplog.get_records("call") if not it.name.startswith("discord.client")]
    assert not [it.getMessage() for it in ours if it.levelno >= logging.WARNING]


def running(folder):
    return open_demo(Settings.model_construct(database=folder / "demo.db"), rng=Random(1))


def sit_in(demo, *users):
    for user in users:
        demo.controls.sit_in(demo.world.member(user, demo.channel.guild_id))


async def test_a_host_tries_a_league_from_the_page(tmp_path):
    async with open_phone(tmp_path, scale=1) as phone:
        page, world = phone.page, phone.demo.world
        sheet = page.get_by_role("dialog", name="Demo controls")
        await phone.button("Play").wait_for()
        await control(phone, "To the next night")
        await expect(sheet).to_contain_text("No night is planned.")
        await sheet.get_by_role("button", name="Add a member").tap()
        await expect(sheet.get_by_label("The computer plays Cousin")).to_be_checked()
        await sheet.get_by_label("The computer plays Friend").tap()
        await sheet.get_by_label("Rival's language").select_option("de")
        assert await page.evaluate("controls.scrollWidth <= controls.clientWidth")
        await sheet.get_by_role("button", name="Close").tap()

        await phone.send("/league create name: Spring nights: 2")
        await phone.message("It has 2 nights").wait_for()
        await phone.send(
            "/session schedule when: in 3 hours repeat: weekly timezone: UTC league: Spring "
            "length: 2 deals"
        )
        await phone.message("Night 1 of 2").wait_for()
        await control(phone, "Forward")
        await expect(phone.message("Going (2)")).to_contain_text("Friend, Cousin")
        await expect(phone.message("Going (2)")).to_contain_text("in 2 hours")
        for week in (1, 2):
            await control(phone, "To the next night")
            await phone.message("is open").wait_for()
            if week == 1:
                await control(phone, "Restart the bot")
            await control(phone, "To the night's end")
        await phone.message("champion").last.wait_for()

        told = [it.text for it in world.pings]
        expected = ["starts", "is open", "starts", "is open", "is the champion"]
        assert all(words in it for words, it in zip(expected, told, strict=True))
        assert world.gateway.identifies == 2 and not world.rejections
        await phone.play_as("Rival")
        await phone.send("/league standings league: Spring")
        await expect(phone.message()).to_contain_text("Cousin")
        await expect(phone.message()).to_contain_text("Punkte")


async def test_stand_ins_play_a_tournament_to_its_end_and_never_run_out_of_time(tmp_path):
    async with running(tmp_path) as demo:
        seen = []
        demo.world.watchers.append(lambda it: seen.append(it.text))
        sit_in(demo, *demo.users[1:])
        night = {
            "when": "in 1 hour",
            "timezone": "UTC",
            "format": "tournament",
            "limit": Limit.NONE,
        }
        await demo.world.command(
            demo.users[0], demo.channel, "session schedule", length="10 minutes", **night
        )
        await demo.controls.forward(3 * HOUR)
        assert any("🏆" in it.text for it in demo.channel.public)
        assert not any("out of time" in it for it in seen)


async def test_stand_ins_keep_a_person_company_and_leave_when_they_have_gone(tmp_path):
    async with running(tmp_path) as demo:
        guest, *others = demo.users
        world, (welcome,) = demo.world, demo.channel.public
        sit_in(demo, *others)
        await world.click(guest, welcome, "play")
        await demo.controls.forward(30)
        lobby = next(it for it in demo.channel.public if "Deal" in it.buttons)
        assert "Friend" in lobby.text and "Rival" in lobby.text
        await world.click(guest, lobby, lobby.buttons["Deal"])
        await demo.controls.forward(24 * HOUR)
        assert not any("Leave" in it.buttons for it in demo.channel.public)
        assert 5 < len(world.interactions) < 100


async def test_the_controls_refuse_what_they_cannot_do_and_the_clock_can_be_stopped(tmp_path):
    async with running(tmp_path) as demo:
        controls = demo.controls
        for _ in NAMES[3:]:
            await controls.do({"control": "add"})
        for request, why in (
            ({"control": "add"}, "room for 16"),
            ({"control": "forward", "seconds": -5}, "forward only"),
            ({"control": "forward", "seconds": 1e99}, "a year at the most"),
            ({"control": "end of night"}, "No night is being played"),
            ({"control": "language", "member": "1", "locale": "de"}, "out of date"),
        ):
            with pytest.raises(Impossible, match=why):
                await controls.do(request)
        await demo.world.command(demo.users[0], demo.channel, "stud open")
        before, going = demo.world.now(), asyncio.create_task(controls.forward(1000 * HOUR))
        await asyncio.sleep(0)
        with pytest.raises(Impossible, match="Wait until the clock has stopped"):
            await controls.restart()
        await controls.do({"control": "stop"})
        await going
        assert demo.world.now() < before + HOUR
