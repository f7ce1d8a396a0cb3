"""A host's powers, one step off the usual path."""

import discord
import pytest

from bot.actions.limits import MAX_OWN
from tests.discord_ui.nights.channel import check_agreement
from tests.discord_ui.nights.evening import (
    DAY,
    FRIDAY,
    MINUTE,
    play_round,
    said,
    schedule,
    sit,
    until,
)
from tests.room import text_of
from tests.screens import Host

pytestmark = pytest.mark.usefixtures("quick_jobs")


async def league_night(room, **options):
    await room.run(room.admin, "league create", name="Spring", nights=4)
    await schedule(room, room.alice, room.bob, repeat="weekly", league="Spring", **options)


async def pause_after_a_hand(room, minutes):
    await until(room, FRIDAY)
    await sit(room, room.alice, room.bob)
    await play_round(room)
    await room.run(room.admin, "stud pause")
    await room.wait(minutes * MINUTE)
    await room.run(room.admin, "stud pause")


async def test_play_goes_on_after_a_pause_that_is_longer_than_a_table_may_stand_idle(room):
    await league_night(room)
    await pause_after_a_hand(room, 25)
    await play_round(room)
    assert room.table().deals == 2


async def test_a_pause_does_not_make_two_hands_a_third_of_the_night(room):
    await league_night(room, length="1h")
    await pause_after_a_hand(room, 25)
    await play_round(room)
    await room.run(room.admin, "stud close")
    await room.wait(5 * MINUTE)
    assert room.sql("SELECT count(*) FROM deals") == [(2,)]
    assert "Nobody is in the standings" in await room.run(room.alice, "league standings")


async def test_a_cohost_who_is_taken_off_loses_the_final_that_they_planned(room):
    await league_night(room)
    await room.run(room.admin, "stud host", member=room.dave)
    await room.run(room.dave, "league final", when="1 june 8pm")
    await room.run(room.admin, "stud host", member=room.dave, undo=True)
    assert "Only" in await room.run(room.dave, "session cancel", session="Spring final")


async def test_one_member_cannot_take_every_place_for_a_league(room):
    role = room.guild.create_role("Events", permissions=discord.Permissions(create_events=True))
    olive = room.member("Olive", roles=[role])
    for number in range(MAX_OWN):
        await room.run(olive, "league create", name=f"League {number}")
    assert "You can run" in await room.run(olive, "league create", name="Another")
    assert "Real" in await room.run(room.admin, "league create", name="Real")


async def test_those_who_have_paid_are_told_of_new_prizes_and_of_a_kick(room):
    await schedule(room, room.alice, format="tournament")
    await until(room, FRIDAY + 1)
    host = Host(room, room.admin)
    await host.manage("Prizes")
    await host.tap("Stacks and prizes")
    await host.fill(reentries="3")
    assert said(room, f"<@{room.alice.id}> The host has changed the prizes")
    await room.run(room.admin, "stud kick", member=room.alice)
    assert said(room, "Any fee is back in your wallet")


async def test_word_that_an_entry_has_lapsed_outlasts_a_move(room):
    await schedule(room, room.alice, format="tournament")
    await room.run(room.admin, "session edit", buy_in="200")
    await room.run(room.admin, "session move", when="9pm")
    assert said(room, "no longer entered") and not said(room, "has moved")
    await check_agreement(room)


async def test_a_kick_names_its_night_and_follows_a_move(room):
    await schedule(room, room.alice, room.bob)
    await room.run(room.admin, "stud kick", member=room.bob)
    await room.run(room.admin, "session move", when="saturday")
    (notice,) = said(room, "taken you out")
    assert f"<t:{FRIDAY + DAY:.0f}:D>" in text_of(notice)


async def test_a_loose_name_skips_no_final_without_asking(room):
    await league_night(room)
    await room.run(room.admin, "league final", when="1 june 8pm")
    await room.run(room.admin, "session cancel", session="Spring")
    assert "Cancel this" in await room.run(room.admin, "session skip", session="Spring")
    assert "Spring final" in await room.run(room.admin, "session list")
