"""Counts the taps that each thing takes from the welcome, on a phone, with no command typed."""

from datetime import UTC, datetime, timedelta

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.tables.seating import LONE_WAIT_S
from tests.demo.browser import open_browser, open_phone
from tests.demo.verbs import fill

pytestmark = pytest.mark.asyncio(loop_scope="module")

COUNT_TAPS = """() => {
    window.taps = 0;
    const count = (event, where) =>
        document.addEventListener(event, it => it.target.closest(where) && window.taps++, true);
    count("pointerdown", "[role=log], dialog");
    count("input", "dialog :is(textarea, input:not([type=radio], [type=checkbox]))");
    count("pointerdown", "dialog .choices");  // in Discord, a form's menu takes a tap to open
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with open_browser() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def phone(tmp_path, browser):
    """The page counts the taps, and the fields typed in. Changing members is no tap."""
    async with open_phone(tmp_path, scale=1, browser=browser) as phone:
        await phone.page.evaluate(COUNT_TAPS)
        yield phone


async def taps(phone):
    return await phone.page.evaluate("window.taps")


async def sees_own_card(phone):
    await expect(phone.log.get_by_text("your card").last).to_be_in_viewport()


@pytest.mark.parametrize("labels", [["Practice"], ["Learn", "Deal me in"]])
async def test_two_taps_to_your_own_hole_card(phone, labels):
    for label in labels:
        await phone.button(label).tap()
    await sees_own_card(phone)
    assert 0 < await taps(phone) <= 2


@pytest.mark.parametrize("waited_s", [1, 300])
async def test_four_taps_between_two_friends_to_a_hand_for_real_chips(phone, waited_s):
    await phone.button("Play").tap()
    await phone.message("Seated: 1").wait_for()
    await phone.demo.controls.forward(waited_s)
    await phone.play_as("Friend")
    await phone.button("Play").tap()
    await phone.message("Seated: 2").wait_for()
    await phone.play_as("Guest")
    if waited_s > LONE_WAIT_S:
        await phone.button("Take seat").tap()
        await phone.message("when everybody is here").wait_for()
    await phone.button("Deal").tap()
    await sees_own_card(phone)
    await phone.play_as("Friend")
    await sees_own_card(phone)
    await expect(phone.log).not_to_contain_text("free chips")
    assert 0 < await taps(phone) <= 4


async def test_twelve_taps_and_fields_to_a_weekly_league(phone):
    day = datetime.now(UTC) + timedelta(days=3)
    await phone.button("More").tap()
    await phone.button("New league").tap()
    asked = {"Name": "Spring", "Day": f"{day:%A} {day.day} {day:%B}", "Time": "8pm"}
    await fill(phone, asked | {"Your city or time zone": "London"})
    await phone.button("Confirm").tap()
    await expect(phone.message("Spring · Night 1")).to_contain_text(f"Every {day:%A} at 20:00")
    assert 0 < await taps(phone) <= 12
