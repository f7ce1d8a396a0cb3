"""At 390 by 844, all that a player needs for a decision is in sight without scrolling."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from benchmarks.loopback.players import until
from engine.games import Game
from engine.rules import Limit
from loopback import payloads
from tests.bounds import at_most
from tests.demo.browser import lacking, open_browser, open_phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

FALLS_BACK = """() => {
    const pen = document.createElement("canvas").getContext("2d");
    const width = font => (pen.font = font, pen.measureText("Complete to 2").width);
    return width(getComputedStyle(document.body).font) === width("16px DejaVu Sans");
}"""

# Every count of players, game and limit. The picture has one height for all of them.
TABLES = [
    (8, Game.CLASSIC, Limit.NONE),
    (7, Game.LAST_DOWN, Limit.POT),
    (6, Game.HIGH_LOW, Limit.NONE),
    (5, Game.SOKO, Limit.FIXED),
    (4, Game.LOWBALL, Limit.POT),
    (3, Game.HIGH_CARD, Limit.NONE),
    (2, Game.LAST_DOWN, Limit.FIXED),
]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def phone(tmp_path_factory):
    async with (
        open_browser() as browser,
        open_phone(
            tmp_path_factory.mktemp("demo"), scale=1, browser=browser, computer_pause=0.01
        ) as phone,
    ):
        if await phone.page.evaluate(FALLS_BACK):
            lacking("Measuring a phone's screen needs a font as narrow as its own, such as Roboto.")
        yield phone


async def spare_room(phone):
    """Above the picture, with the log at its end. The text and the buttons lie in between."""
    picture = phone.message("Guest to act").locator(".gallery img")
    await phone.log.evaluate(
        """async log => {
            await Promise.all([...log.querySelectorAll("img")].map(it => it.decode()));
            log.scrollTop = log.scrollHeight;
        }"""
    )
    await expect(phone.message("your card")).to_be_in_viewport(ratio=1)
    return (await picture.bounding_box())["y"] - (await phone.log.bounding_box())["y"]


@pytest.mark.parametrize(("players", "game", "limit"), TABLES)
async def test_one_screen_holds_the_cards_the_pot_the_buttons_and_a_hint(
    phone, players, game, limit
):
    demo = phone.demo
    world, me = demo.world, demo.users[0]
    options = {"opponents": players - 1, "game": game, "limit": limit, "level": "easy"}
    await world.command(me, demo.channel, "stud practice", public=True, **options)
    await expect(phone.message("Guest to act")).to_contain_text("Pot")
    await phone.message("your card").locator(".thumbnail img").wait_for()
    rooms = [await spare_room(phone)]
    await phone.button("Hint").tap()
    await expect(phone.log.locator(".thumbnail")).to_have_count(0)
    await expect(phone.log.locator("article", has_text="your card")).to_have_count(1)
    rooms.append(await spare_room(phone))

    await world.command(me, demo.channel, "stud close")
    await world.command(me, demo.channel, "stud leave")
    await until(lambda: any("closed the table" in it.text for it in demo.channel.public[-1:]))
    await expect(phone.log.locator("article", has_text="your card")).to_have_count(0)
    assert min(rooms) >= 0


async def test_so_does_the_last_round_of_eight_people_with_long_names_and_a_side_pot(phone):
    world, channel, me = phone.demo.world, phone.demo.channel, phone.demo.users[0]
    people = [me, *(payloads.user(world.new_id(), f"BartholomewJones{at}") for at in range(7))]
    await world.command(
        me, channel, "stud open", game="last-down", limit="none", stakes="2-4", clock=10
    )
    for at, person in enumerate(people):
        await world.command(person, channel, "stud sit", buy_in="20" if at == 1 else "900")

    def to_act():
        text = channel.public[-1].text
        return next((it for it in people if f"**{it['global_name']}** to act" in text), None)

    async def press(person, *starts):
        table = channel.public[-1]
        label = next(it for start in starts for it in table.buttons if it.startswith(start))
        await world.click(person, table, table.buttons[label])

    await until(lambda: "Seated: 8" in channel.public[-1].text)
    await press(me, "Deal")
    for _ in at_most(200):
        person = await until(to_act)
        table = channel.public[-1]
        if person is me and "Round 4" in str(table.components):
            break
        bets = "Check" in table.buttons and "Round 4" not in str(table.components)
        await press(person, *["Pot"] * bets, "Check", "Call", "Bring")
    await expect(phone.message("Guest to act")).to_contain_text("side pot")
    await phone.message("your cards").locator(".thumbnail img").wait_for()
    assert await spare_room(phone) >= 0
