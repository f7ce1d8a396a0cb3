"""A thumb that taps everything twice plays the same game as one that taps once."""

import asyncio
import re

import pytest
import pytest_asyncio

from benchmarks.loopback.players import until
from loopback.model import COMPONENT, DEFERRED, EPHEMERAL
from tests.demo.browser import open_browser, open_phone
from tests.room import Stacked

pytestmark = pytest.mark.asyncio(loop_scope="module")

TAP_PAUSE_S = 5
"""Longer than the bot's own, for a busy machine. Discord's clock skips it after each pair."""
DECKS = ["KhQc 9cQh 4dJs 2c3c 7d5s", "QcKh 9cQh 4dJs"]

# The guest double-taps in the browser. A label after `>` is the friend's one press.
OPENING = "Sit down, >Sit down, Deal, My card, Bet, >Call, >Check"
ENDING = "Check, >Bet, Fold, Sit out, I'm back, Leave"
GAMES = {
    "fixed": "Check, >Bet, Call, >Bet, Raise, >Fold, Show, Check/fold, Call any",
    "pot": "Half, >Call, >Check, Pot, >Call, >Bet, Amount…, Raise, >Fold, Show, Call…, Call 1",
    "none": "Check, >Bet, Call, >Check, All-in, Confirm, >Call, >Confirm, Rebuy, Call…, Call 1",
}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with open_browser() as browser:
        yield browser


async def press_as_friend(demo, label):
    friend = demo.users[1]

    def find():
        for message in reversed(demo.channel.messages.values()):
            private = message.flags & EPHEMERAL
            mine = private and message.cause.user == friend and label == "Confirm"
            asked = not private and (label == "Sit down" or "**Friend** to act" in message.text)
            for text, custom_id in message.buttons.items() if mine or asked else ():
                if text.startswith(label):
                    return message, custom_id
        return None

    await demo.world.click(friend, *await until(find))


async def double_tap(phone, label):
    """Returns where the button was, and the presses that Discord got."""
    world, on_card = phone.demo.world, label in ("Check/fold", "Call any", "Call…", "Call 1")
    playing = label in ("Fold", "Check", "Call", "Bet", "Raise", "Half", "Pot", "All-in", "Amount…")
    within = phone.message("Hand 2 · your card" if on_card else "Guest to act")
    name = re.compile(f"^{label}".replace("/", "."))
    button = within.get_by_role("button", name=name) if on_card or playing else phone.button(label)
    if playing:  # the card has come, and the table is where it will stay
        number = re.search(r"Hand \d+", await within.inner_text())[0]
        await phone.message(f"{number} · your card").wait_for()
        await phone.log.evaluate("log => log.scrollTop = log.scrollHeight")
    await button.hover()
    spot, before = await button.bounding_box(), len(world.interactions)

    def presses():
        return [it for it in list(world.interactions.values())[before:] if it.kind == COMPONENT]

    await button.click(position={"x": 20, "y": 16})
    await (await until(presses))[0]
    await asyncio.sleep(0.1)  # for the page to draw the answer
    await phone.page.mouse.click(spot["x"] + 20, spot["y"] + 16)
    await asyncio.sleep(0.05)
    await phone.page.keyboard.press("Escape")  # closes a form
    answered = [await it for it in presses()]
    world.skip(TAP_PAUSE_S)
    return spot, answered


@pytest.mark.parametrize("limit", GAMES)
async def test_every_button_of_a_game_is_tapped_twice(tmp_path, browser, limit):
    rng = Stacked()
    rng.decks += DECKS
    pauses = {"tap_pause": TAP_PAUSE_S, "deal_pause": 0.5, "run_out_pause": 0.05}
    async with open_phone(tmp_path, scale=1, browser=browser, rng=rng, **pauses) as phone:
        demo, main_row, second_taps = phone.demo, set(), 0
        await phone.send(f"/stud open limit: {limit}")
        for label in f"{OPENING}, {GAMES[limit]}, >Bring, {ENDING}".split(", "):
            if label == ">Bring":  # the second deal is the last
                await demo.world.command(demo.users[0], demo.channel, "stud pause")
            if label.startswith(">"):
                await press_as_friend(demo, label[1:])
                demo.world.skip(TAP_PAUSE_S)
                continue
            spot, (first, *second) = await double_tap(phone, label)
            assert first.answer
            for press in second:
                assert press.answer == DEFERRED and not press.said, label
                assert not press.custom_id.startswith(("leave", "away")) or label in ENDING
            second_taps += len(second)
            if label in ("Fold", "Check", "Call", "Bet", "Raise") and "Hand 2" not in demo_text(
                demo
            ):
                main_row.add(round(spot["y"]))
        await until(lambda: "Guest leaves with" in demo_text(demo))
    assert second_taps >= 4
    assert len(main_row) == 1


def demo_text(demo):
    return "\n".join(it.text for it in demo.channel.public)
