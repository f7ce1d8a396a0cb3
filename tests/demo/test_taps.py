"""Counts the taps that each thing takes from the welcome, on a phone, with no command typed."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.demo.browser import open_browser, open_phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

COUNT_TAPS = """() => {
    window.taps = 0;
    const counts = it => it.closest("[role=log], dialog, [role=dialog]");
    document.addEventListener("pointerdown", it => counts(it.target) && window.taps++, true);
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with open_browser() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def phone(tmp_path, browser):
    """The page counts the taps itself. Handing the phone to a friend is none."""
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
    if waited_s:
        await phone.button("Take seat").tap()
        await phone.message("when everybody is here").wait_for()
    await phone.button("Deal").tap()
    await sees_own_card(phone)
    await phone.play_as("Friend")
    await sees_own_card(phone)
    await expect(phone.log).not_to_contain_text("free chips")
    assert 0 < await taps(phone) <= 4
