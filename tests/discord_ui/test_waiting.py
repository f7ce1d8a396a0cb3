"""Whoever has waited for a hand is dealt in only once they have shown that they are there."""

import pytest

from bot.tables.seating import LONE_WAIT_S, LONG_WAIT_S
from tests.room import BREAK_S, text_of

ASKED = "if you are still here"


def asked(room):
    """Those whom a ping in the channel asks."""
    pings = "".join(text_of(it) for it in room.public() if ASKED in text_of(it))
    return [it for it in room.players if f"<@{it.id}>" in pings]


def dealt_in(room):
    deal = room.table().in_progress
    return {it.name for it in deal.players} if deal else set()


async def sit_alone(room, for_s, **options):
    await room.run(room.alice, "stud open", **options)
    await room.click(room.alice, "Sit down")
    await room.wait(for_s)


async def test_a_lone_player_is_pinged_and_the_hand_waits_for_them(room):
    await sit_alone(room, LONE_WAIT_S + 1)
    await room.restart()
    await room.click(room.bob, "Sit down")
    await room.click(room.bob, "Deal")
    await room.wait(50)
    assert asked(room) == [room.alice] and not dealt_in(room)
    await room.click(room.alice, "Take seat")
    await room.wait(BREAK_S)
    assert dealt_in(room) == {"Alice", "Bob"} and not asked(room)


async def test_pressing_deal_answers_the_ping(room):
    await sit_alone(room, LONE_WAIT_S + 1)
    await room.click(room.bob, "Sit down")
    await room.click(room.alice, "Deal")
    assert dealt_in(room) == {"Alice", "Bob"}


async def test_one_who_never_answers_gets_every_chip_back(room):
    await sit_alone(room, LONE_WAIT_S + 1)
    await room.click(room.bob, "Sit down")
    await room.click(room.bob, "Deal")
    await room.wait(room.table().terms.pace.out_limit_s + 1)
    assert room.wallet(room.alice) == 1000 and not asked(room)
    assert "Practice" in room.labels()


async def test_one_who_practises_meanwhile_is_pinged_however_soon_the_second_sits(room):
    await sit_alone(room, 1)
    await room.click(room.alice, "Practice")
    await room.click(room.bob, "Sit down")
    assert asked(room) == [room.alice]


@pytest.mark.parametrize(("for_s", "options"), [(LONE_WAIT_S - 1, {}), (3600, {"pace": "slow"})])
async def test_nobody_is_asked_after_a_short_wait_or_at_a_slow_table(room, for_s, options):
    await sit_alone(room, for_s, **options)
    await room.click(room.bob, "Sit down")
    await room.click(room.bob, "Deal")
    assert dealt_in(room) == {"Alice", "Bob"}


async def test_after_a_long_wait_in_company_the_others_start_without_one_who_has_gone(room):
    await sit_alone(room, 1)
    await room.click(room.bob, "Sit down")
    await room.wait(LONG_WAIT_S + 1)
    await room.click(room.carol, "Sit down")
    await room.click(room.bob, "Deal")
    assert asked(room) == [room.alice] and not dealt_in(room)
    await room.wait(room.table().terms.pace.arrival_s)
    assert dealt_in(room) == {"Bob", "Carol"}


async def test_a_ping_that_was_answered_does_not_come_back_with_the_next(room):
    await room.run(room.alice, "stud open")
    await room.click(room.alice, "Sit down")
    await room.wait(LONG_WAIT_S)
    for label in "Sit down", "Leave":
        await room.click(room.bob, label)
        await room.wait(20)
    await room.click(room.alice, "Take seat")
    await room.wait(LONG_WAIT_S)
    await room.click(room.carol, "Sit down")
    assert room.text().count(ASKED) == 1


async def test_a_tournaments_host_is_offered_practice_and_is_pinged_once_when_it_can_start(room):
    await room.run(room.alice, "stud open", format="tournament")
    await room.click(room.alice, "Sit down")
    assert "Your card" in await room.click(room.alice, "Practice")
    await room.wait(LONE_WAIT_S + 1)
    for label in "Sit down", "Withdraw", "Sit down":
        await room.click(room.bob, label)
    assert room.text().count(f"<@{room.alice.id}> Your tournament has two players") == 1
