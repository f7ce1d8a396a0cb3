"""The welcome, the home screen and `Play`."""

import discord
import pytest

from bot.discord_ui.commands.welcome import MENTION_GAP_S
from tests.discord_ui.nights.evening import schedule
from tests.room import buttons, text_of

WELCOME = "I deal poker"


def welcomes(room, *channels):
    return [room.text(it).count(WELCOME) for it in channels or [room.channel]]


async def mention(room, member=None, channel=None, **details):
    await (member or room.alice).send(channel or room.channel, room.env.bot.user.mention, **details)
    await room.settle()


async def home(room, member, channel=None):
    """The home screen's text and labels."""
    said = await room.run(member, "poker", channel)
    assert room.last.ephemeral
    return said, [it["label"] for it in buttons(room.private(member, channel)[-1])]


async def play(room, member, channel=None):
    await home(room, member, channel)
    return await room.click(member, "Play", channel)


async def test_a_mention_gets_the_welcome_once_a_minute_and_a_reply_does_not(room):
    await mention(room)
    await mention(room, room.bob)
    assert welcomes(room) == [1]
    await room.wait(MENTION_GAP_S)
    welcome = next(it for it in room.channel.history() if it.author.bot)
    await room.alice.send(room.channel, "nice", reply_to=welcome)
    await room.alice.send(room.channel, f"<@{room.bob.id}>")
    assert welcomes(room) == [1]
    await mention(room)
    assert welcomes(room) == [2]


async def test_a_mention_where_the_bot_cannot_post_costs_no_call(room):
    shut = room.guild.create_text_channel(
        "shut",
        overwrites={room.guild.default_role: discord.PermissionOverwrite(send_messages=False)},
    )
    boss = room.guild.create_role("All", permissions=discord.Permissions(administrator=True))
    await room.env.settle()
    calls = len(room.env.http_requests)
    await mention(room, room.member("Owner", roles=[boss]), shut)
    assert len(room.env.http_requests) == calls


async def test_play_opens_a_table_and_then_seats_others_at_it_once(room):
    await mention(room)
    for member in room.alice, room.bob, room.bob:
        await room.click(member, "Play")
    assert [room.wallet(it) for it in (room.alice, room.bob)] == [900, 900]
    await room.click(room.bob, "Deal")
    assert "your card" in text_of(room.private(room.alice)[-1])
    assert welcomes(room) == [1]


@pytest.mark.parametrize(
    ("options", "label", "wallet"),
    [
        ({"buy_in": "400"}, "Sit down with 400", 600),
        ({"format": "tournament"}, "Enter for 100", 900),
    ],
)
async def test_play_shows_an_unusual_price_first(room, options, label, wallet):
    await room.run(room.alice, "stud open", **options)
    await play(room, room.bob)
    said, _ = await home(room, room.bob)
    assert "Your chips: **1,000**" in said and str(room.channel.id) in said
    await play(room, room.bob)
    await room.click(room.bob, label)
    assert "**" not in await play(room, room.bob), "a price is asked again"
    assert room.wallet(room.bob) == wallet


async def test_a_price_holds_only_for_the_game_that_it_was_shown_for(room):
    await room.run(room.alice, "stud open", buy_in="400")
    await play(room, room.bob)
    offer = room.private(room.bob)[-1]
    await room.run(room.alice, "stud close")
    await room.run(room.alice, "stud open", buy_in="900")
    assert "**900**" in await room.press(room.bob, offer, buttons(offer)[0]["custom_id"])
    assert not room.table().seats


async def test_play_finds_a_table_in_another_channel_and_deals_in_only_those_who_go_there(room):
    lounge = room.guild.create_text_channel("lounge")
    await play(room, room.alice)
    for _ in range(2):
        assert f"<#{room.channel.id}>" in await play(room, room.bob, lounge)
    assert not room.table(lounge) and len(room.table().ready) == 1
    await room.click(room.bob, "Take seat")
    assert len(room.table().ready) == 2


async def test_play_joins_a_night_from_any_channel(room):
    lounge = room.guild.create_text_channel("lounge")
    await schedule(room, host=room.admin, when="in 1 hour")
    await room.wait(3600)
    await play(room, room.alice)
    await play(room, room.bob, lounge)
    (table,) = room.records("table")
    assert table.manager.night_id and len(table.seats) == 2


async def test_neither_play_nor_the_home_screen_gives_a_hidden_or_barred_table_away(room):
    role = room.guild.create_role("Staff")
    hidden = room.guild.create_text_channel(
        "staff",
        overwrites={room.bob: discord.PermissionOverwrite(view_channel=False)},
    )
    barred = room.guild.create_text_channel("barred")
    await room.run(room.alice, "stud open", hidden)
    await room.run(room.alice, "stud open", barred, only=role)
    assert str(hidden.id) not in (await home(room, room.bob))[0]
    await room.click(room.bob, "Play")
    assert room.table().seat_of(room.bob.id)


async def test_the_home_screen_shows_what_is_on(room):
    slow, live = (room.guild.create_text_channel(it) for it in ("slow", "live"))
    await schedule(room, host=room.admin, name="Friday Stud")
    await play(room, room.carol, live)
    room.channel, usual = slow, room.channel
    await room.start(room.alice, room.bob, pace="slow")
    said, _ = await home(room, room.to_act(), usual)
    assert f"<#{slow.id}> · **your turn**" in said and said.count(str(slow.id)) == 1
    assert f"<#{live.id}> · 1 of 8 seats taken, buy-in 100" in said
    assert "next night: **Friday Stud**" in said
    assert "Today's challenge: five hands" in said
    assert "Your chips: **900**, and 100 in play" in said


async def test_the_home_screen_offers_only_what_the_member_may_do(room):
    role = room.guild.create_role("Hosts")
    await room.run(room.admin, "stud-admin settings", host_role=role, schedule_role=role)
    await room.run(room.admin, "stud-admin ban", member=room.bob, reason="spam")
    hosting = {"Play", "New table…", "New night…", "New league…"}
    admins, alices, bobs = [
        set((await home(room, it))[1]) for it in (room.admin, room.alice, room.bob)
    ]
    assert admins - alices == {*hosting, "Set up"}
    assert {"Practice", "Daily challenge"} < alices and bobs == {"Learn", "Help"}
    await room.run(room.admin, "stud-admin settings", challenge=False)
    assert "challenge" not in str(await home(room, room.alice))
    await room.run(room.admin, "stud open")
    assert "Play" in (await home(room, room.alice))[1]
    assert not room.sql("SELECT * FROM members WHERE name = 'Alice'")


async def test_the_home_screen_refills_a_low_wallet(room):
    await room.run(room.admin, "stud-admin take", member=room.bob, amount="all", reason="x")
    await home(room, room.bob)
    assert "Your chips: **200**" in await room.click(room.bob, "Daily refill")
    assert "Daily refill" not in (await home(room, room.bob))[1]


async def test_the_home_screen_leads_to_a_leagues_standings_even_once_it_has_ended(room):
    await room.run(room.admin, "league create", name="Spring")
    assert "Standings: Spring" in (await home(room, room.alice))[1]
    await room.run(room.admin, "league end")
    await room.click(room.admin, "Confirm")
    await home(room, room.alice)
    assert "Spring" in await room.click(room.alice, "Standings")
