"""The demo in a real browser, used as a newcomer would use it."""

import asyncio
import re
from contextlib import asynccontextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import pytest_asyncio
from playwright.async_api import expect

from benchmarks.loopback.players import until
from loopback import answers, messages, payloads
from loopback.messages import Draft
from loopback.model import AUTOCOMPLETE, COMPONENT, DEFERRED, EPHEMERAL, MODAL, V2
from loopback.page.site import Site
from loopback.server import HOST, listen
from loopback.world import World
from tests.demo.browser import PHONE, Phone, open_browser, open_phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

NOTE_PRESSES = """() => {
    window.presses = [];
    addEventListener("pointerdown", ({ target }) => {
        const button = target.closest("article button:enabled");
        if (button) presses.push(button.dataset.id);
    });
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with open_browser() as browser:
        yield browser


@asynccontextmanager
async def showing(browser, world, channel):
    """The page with no bot behind it: the test posts and answers."""
    async with (
        listen(Site(world, channel.guild).app) as port,
        await browser.new_context(viewport=PHONE) as context,
    ):
        phone = Phone(None, await context.new_page())
        await phone.page.goto(f"http://{HOST}:{port}/")
        yield phone
        assert not phone.errors


async def test_a_press_counts_for_the_button_that_was_under_the_finger(browser):
    world = World()
    channel = world.add_channel(world.add_guild())
    world.member(payloads.user(7, "Ann"), channel.guild_id)

    def offer(label):
        button = {"type": 2, "style": 1, "label": label, "custom_id": label}
        return Draft({"components": [{"type": 1, "components": [button]}]})

    message = messages.post(world, channel, offer("Check"))
    async with showing(browser, world, channel) as phone:
        for label, meanwhile in (
            ("Check", lambda: messages.edit(world, message, offer("Call"))),
            ("Call", lambda: messages.post(world, channel, Draft({"content": "a\nb\nc"}))),
            ("Call", lambda: world.delete_message(message)),
        ):
            await phone.button(label).hover()
            await phone.page.mouse.down()
            meanwhile()
            await asyncio.sleep(0.15)
            await phone.page.mouse.up()
        await until(lambda: len(world.interactions) == 3, 5)
        await expect(phone.log.get_by_role("button")).to_have_count(0)
    assert [it.custom_id for it in world.interactions.values()] == ["Check", "Call", "Call"]


async def test_no_tap_is_lost_while_the_computers_play(tmp_path, browser):
    pauses = {"computer_pause": 0.1, "run_out_pause": 0.1, "deal_pause": 0.2}
    async with open_phone(tmp_path, scale=1, browser=browser, **pauses) as phone:
        page, world = phone.page, phone.demo.world
        await page.evaluate(NOTE_PRESSES)
        await phone.send("/stud practice opponents: 3 level: EASY public: True")
        await phone.button("My card").wait_for()
        redraws, presses_under_a_redraw = [], 0
        world.watchers.append(lambda it: it.flags & EPHEMERAL or redraws.append(it))

        # By position, with no waiting for a button to keep still: a finger does not wait either.
        async with asyncio.timeout(60):
            while presses_under_a_redraw < 8 or "Hand 2" not in await phone.log.inner_text():
                buttons = phone.log.locator("article:not(.ephemeral) button:enabled")
                spot = await buttons.evaluate_all("""(all) => {
                    const last = (label) => all.findLast((it) => it.innerText.startsWith(label));
                    const button = ["Fold", "Bring", "Check", "My card"].map(last).find(Boolean);
                    button?.scrollIntoView({ block: "nearest" });
                    return button?.getBoundingClientRect().toJSON();
                }""")
                if spot:
                    before = len(redraws)
                    await page.mouse.move(spot["x"] + 20, spot["y"] + 16)
                    await page.mouse.down()
                    await asyncio.sleep(0.1)
                    await page.mouse.up()
                    presses_under_a_redraw += len(redraws) > before

        def clicks():
            return [it for it in world.interactions.values() if it.kind == COMPONENT]

        presses = await page.evaluate("presses")
        await until(lambda: len(clicks()) >= len(presses), 5)
        assert [it.custom_id for it in clicks()] == presses
        assert all([(await it).answer for it in clicks()]), phone.demo.rest.refused
        await phone.send("/stud help")
        await phone.message("best first").wait_for()


async def test_each_session_command_is_answered_in_sight(tmp_path, browser):
    async with open_phone(tmp_path, scale=1, browser=browser) as phone:
        today = datetime.now(ZoneInfo("Europe/London"))
        await phone.send("/session schedule when: friday 8pm repeat: weekly timezone: London")
        await expect(phone.log).to_contain_text(f"{today.day} {today:%B %Y}")
        await phone.play_as("Friend")
        await phone.button("Going").tap()
        await expect(phone.message("Every Friday")).to_contain_text("Friend")
        await phone.play_as("Guest")

        typed = {
            "skip": ("", "skipped"),
            "unskip": ("", "Poker night"),
            "move": ("when: in 3 hours", "Poker night"),
            "edit": ("name: Fish fry role: @players", "Fish fry"),
            "list": ("", "Every Friday"),
            "results": ("", "night"),
            "cancel": ("", "Fish fry"),
        }
        commands = phone.demo.world.commands.registered["session"]["options"]
        assert {"schedule", *typed} == {it["name"] for it in commands}
        for name, (options, expected) in typed.items():
            await phone.log.evaluate("(it) => it.scrollTo(0, 0)")
            await phone.send(f"/session {name} {options}")
            answer = phone.message(f"used /session {name}")
            await expect(answer.locator(".body").first).to_contain_text(expected)
            await expect(answer).to_be_in_viewport()
        assert all(
            it.answer for it in phone.demo.world.interactions.values() if it.kind != AUTOCOMPLETE
        )
        await phone.play_as("Rival")
        await expect(phone.log).not_to_contain_text("Only you can see this")


async def test_the_first_clock_runs_and_a_thread_can_be_opened_and_left(tmp_path, browser):
    async with open_phone(tmp_path, scale=1, browser=browser, computer_pause=0.05) as phone:
        page = phone.page
        await phone.send("/stud practice public: True")
        await phone.message("Guest to act").wait_for()
        clock = phone.log.locator("time", has_text=re.compile(r"in \d+ seconds")).last
        await expect(clock).not_to_have_text(await clock.inner_text())
        await page.wait_for_function("document.querySelector('article img').naturalWidth")

        await phone.play_as("Friend")
        await phone.box.fill("/prac")
        await page.get_by_role("option", name="/stud practice").tap()
        await phone.box.press_sequentially("public: True")
        await page.get_by_role("button", name="Send").tap()
        await phone.log.get_by_role("link", name="Practice with Friend").last.tap()
        await expect(page.locator("#title")).to_contain_text("Practice with Friend")
        await phone.button("My card").wait_for()
        await page.reload()
        await expect(page.locator("#title")).to_contain_text("Practice with Friend")
        await page.get_by_role("button", name="Back to poker").tap()
        await phone.send("good luck @guest")
        await expect(phone.message("good luck").locator(".mention")).to_have_text("@Guest")

        await phone.send("/stud opne")
        await expect(phone.problem).to_contain_text("Did you mean /stud open?")
        await expect(phone.box).to_have_value("/stud opne")
        await phone.box.fill("/session schedule when: friday 8pm timezone: Lond")
        await page.get_by_role("option", name="London").first.tap()
        await expect(phone.box).to_have_value(re.compile("timezone: .*London"))


async def test_markdown_menus_modals_and_files_work_as_in_discord(browser):
    world = World()
    channel = world.add_channel(world.add_guild())
    ann = world.member(payloads.user(7, "Ann"), channel.guild_id).user
    text = "## Title\n-# small\n- **bold** `*code*`\n\\*plain\\* <b>x</b> <@7> </stud help:5>"
    games = [{"label": "Stud", "value": "stud"}, {"label": "Razz", "value": "razz"}]
    wide = [{"type": 2, "style": 1, "label": "Raise to 1,000", "custom_id": it} for it in "abc"]
    parts = [
        {"type": 9, "components": [{"type": 10, "content": text}], "accessory": wide[0]},
        {"type": 14},
        {"type": 13, "file": {"url": "attachment://hands.txt"}},
        {"type": 1, "components": [it | {"custom_id": it["custom_id"] * 2} for it in wide]},
        {"type": 1, "components": [{"type": 3, "custom_id": "game", "options": games}]},
    ]
    body = {"flags": V2, "components": [{"type": 17, "accent_color": 255, "components": parts}]}
    messages.post(world, channel, Draft(body, {"0": ("hands.txt", b"dealt")}))
    fields = [
        {"type": 18, "label": "Ante", "component": {"type": 4, "custom_id": "ante", "value": "1"}},
        {"type": 18, "label": "Host", "component": {"type": 5, "custom_id": "host"}},
    ]

    async with showing(browser, world, channel) as phone:
        page = phone.page
        for selector, words in (
            ("h2", "Title"),
            (".text .small", "small"),
            ("li strong", "bold"),
            ("li code", "*code*"),
            (".text > .lines", "*plain* <b>x</b> @Ann /stud help"),
        ):
            await expect(phone.message().locator(selector)).to_have_text(words)
        assert await phone.height(phone.message().locator(".row").first) == 2 * 32 + 8
        await page.get_by_role("link", name="/stud help").click()
        await expect(phone.box).to_have_value("/stud help ")
        async with page.expect_download() as download:
            await page.get_by_role("link", name="hands.txt").click()
        assert (await (await download.value).path()).read_bytes() == b"dealt"

        await phone.button("Make a selection").click()
        await page.get_by_label("Razz").click()
        (chosen,) = (await until(lambda: world.interactions)).values()
        assert chosen.data["values"] == ["razz"]
        form = {"custom_id": "terms", "title": "Terms", "components": fields}
        answers.answer(world, chosen, MODAL, Draft(form))
        await page.get_by_role("textbox", name="Ante").fill("5")
        await page.get_by_role("button", name="Submit").click()
        await expect(page.get_by_role("dialog")).to_contain_text("Host is required.")
        await page.get_by_role("radio", name="Ann").click()
        await page.get_by_role("button", name="Submit").click()
        _, submitted = await until(
            lambda: world.interactions.values() if len(world.interactions) > 1 else None
        )
        ante, host = (it["component"] for it in submitted.data["components"])
        assert (ante["value"], host["values"]) == ("5", ["7"])
        assert submitted.data["resolved"]["users"] == {"7": ann}
        answers.answer(world, submitted, DEFERRED, Draft({}))
        await expect(page.get_by_role("dialog")).to_be_hidden()
