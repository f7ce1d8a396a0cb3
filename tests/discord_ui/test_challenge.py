import asyncio
import json
from datetime import UTC, datetime
from types import SimpleNamespace

import discord
import pytest
from simcord.backend.models import Overwrite

from benchmarks.loopback import leaks
from bot.discord_ui.commands.challenge import _enter_first
from bot.leagues.challenge import SET_HANDS
from bot.render.card_words import cards
from bot.runtime.strategy_process import NoAnswer, StrategyProcess
from bot.tables import duplicate
from tests.books import actor
from tests.room import buttons, text_of
from tests.solo import CALLING, FOLDING, RAISING, Solo

DAY_S = 24 * 3600


@pytest.fixture(autouse=True)
def any_pack_will_do(monkeypatch):
    """Think in this process, and take the first shuffle. Both only save time."""

    async def run(self, work, /, *args, **kwargs):
        return work(*args, **kwargs)

    monkeypatch.setattr(StrategyProcess, "run", run)
    monkeypatch.setattr(duplicate, "MAX_TRIES", 1)


def todays_hands(room):
    return SET_HANDS.validate_json(room.sql("SELECT hands FROM challenges ORDER BY day")[-1][0])


async def test_everybody_gets_the_same_cards_and_replies_once(room):
    alice, bob = Solo(room, room.alice), Solo(room, room.bob)
    seen = await alice.play_challenge(CALLING)
    await room.restart()
    again = await bob.play_challenge(CALLING)
    assert [it.replace("Bob", "Alice") for it in again] == seen
    assert not any("Hint" in str(it.components) for it in room.private(room.alice))

    (board,) = room.public()
    assert "2 have played" in text_of(board)
    assert text_of(board).count("1\\. ") == 4  # they tie, today and this week
    assert not board.ping_user_ids
    assert "Compare your play with" in await alice.run("stud challenge")
    assert room.sql("SELECT reason FROM entries") == [("starting chips",)] * 2


async def test_no_surface_shows_its_cards_to_anybody_who_has_not_finished(room):
    alice, bob = Solo(room, room.alice), Solo(room, room.bob)
    await bob.run("stud challenge")
    assert not room.public()
    await alice.play_challenge()
    await alice.press("See results")
    hands = todays_hands(room)
    for number, hand in enumerate(hands, start=1):
        studied = await alice.press(str(number))
        assert f"had {cards(hand.pack.deck[1:2])}" in studied
        assert "The coach" in studied

    game = next(iter(bob.moves.values())).split(":")[1]
    for forged in ("challenge-hand:1:2", "challenge-results:1", f"own-coach:{game}"):
        await room.press(room.bob, bob.message, forged)
    for forged in ("hand:1", "review:1", "phh:1", "phhs:1", "post-deal:1", "hint:1", "card:1"):
        await room.press(room.admin, room.public()[0], forged)
    for member in room.admin, room.alice:
        for command in ("stud history", "stud hand", "stud stats", "stud card", "stud games"):
            await room.run(member, command)
    await room.run(room.admin, "stud history", member=room.alice)
    shown = [*room.public(), *room.private(room.admin), *room.private(room.bob)[1:]]
    assert not any(suit in text_of(it) for it in shown for suit in "♠♥♦♣")
    assert not any(it.attachments for it in shown)
    assert not leaks.names(leaks.text_of(bob.message.components), hands[0].pack.deck[1])
    assert leaks.names(leaks.text_of(bob.message.components), hands[0].pack.deck[0])
    assert not room.sql("SELECT * FROM deals")
    assert "deck" not in room.sql("SELECT state FROM records")[0][0]

    await alice.run("stud mydata")
    await alice.press("Download")
    (profile,) = (it for it in downloads(room, room.alice) if it.startswith("{"))
    (day,) = json.loads(profile)["challenges"]
    assert set(day) == {"day", "points", "against_par", "streak", "moves"}


def downloads(room, member):
    files = [file for it in room.private(member) for file in it.attachments]
    wanted = [it for it in files if not it["filename"].endswith(".png")]
    return [room.env.backend.cdn.get(it["url"]).decode() for it in wanted]


async def test_the_rival_never_plays_a_fallback_move(room, monkeypatch):
    alice, bob = Solo(room, room.alice), Solo(room, room.bob)
    await alice.run("stud challenge")
    expected = (await alice.play_hand(CALLING))[-1]

    async def hang(*args, **kwargs):
        raise NoAnswer("job.no_answer")

    await bob.run("stud challenge")
    with monkeypatch.context() as broken:
        broken.setattr(StrategyProcess, "run", hang)
        answers = [await bob.press(*CALLING) for _ in range(3)]
    assert "Try again" in answers[-1]
    assert (await bob.play_hand(CALLING))[-1].replace("Bob", "Alice") == expected


async def test_days_streaks_and_the_week_go_by_the_servers_zone(room):
    await room.run(room.admin, "stud-admin settings", zone="Asia/Tokyo")
    saturday = datetime(2026, 1, 3, 14, tzinfo=UTC)  # 23:00 there
    await room.wait(saturday.timestamp() - room.env.now().timestamp())
    alice, bob = Solo(room, room.alice), Solo(room, room.bob)
    await alice.play_challenge()
    await alice.press("See results")
    await alice.press("Ping me")
    await bob.run("stud challenge")
    await room.press(room.bob, bob.message, "challenge-pings:1")
    first = todays_hands(room)
    await room.wait(3601)
    assert "That day is over" in await bob.press(*FOLDING)

    await room.run(room.admin, "stud-admin settings", zone="America/Chicago")  # still Saturday
    await alice.play_challenge()
    assert todays_hands(room) != first
    __, sunday, ping = room.public()
    assert ping.ping_user_ids == [room.bob.id]
    await room.click(room.bob, "Stop daily pings")
    assert "4 January" in text_of(sunday)
    assert "🔥 2 days" in text_of(sunday)
    assert "Best of the week" not in text_of(sunday)
    await room.wait(3 * DAY_S)
    assert "Best of the week: **Alice**" in text_of(sunday)
    await alice.play_challenge()
    assert "Last week: **Alice**" in text_of(room.public()[-1])
    assert "🔥" not in text_of(room.public()[-1])


async def test_the_banned_and_the_erased_leave_the_post_and_get_no_second_try(room):
    alice, bob = Solo(room, room.alice), Solo(room, room.bob)
    await alice.play_challenge()
    await bob.play_challenge()
    await room.run(room.admin, "stud-admin ban", member=room.bob, reason="rude", length="1h")
    assert "Bob" not in room.text()
    assert "rude" in await bob.run("stud challenge")
    await room.wait(3602)
    assert "Bob" in room.text()

    await alice.run("stud mydata")
    await alice.press("Erase my data")
    await alice.press("Confirm")
    assert "Alice" not in room.text()
    assert "Alice" not in str(
        room.sql("SELECT state FROM records UNION SELECT state FROM private_games")
    )
    assert "already seen" in await alice.run("stud challenge")


async def test_the_post_waits_for_a_channel_that_takes_it_and_an_admin_can_turn_it_off(room):
    closed = room.guild.create_text_channel("closed")
    await room.deny("send_messages", channel=closed)
    await Solo(room, room.alice, closed).play_challenge()
    assert not room.sql("SELECT * FROM records")
    await Solo(room, room.bob).play_challenge()
    assert "Alice" in room.text()

    carol = Solo(room, room.carol)
    await room.press(room.carol, room.public()[0], buttons(room.public()[0])[0]["custom_id"])
    await room.run(room.admin, "stud-admin settings", challenge=False)
    assert "turned the daily challenge off" in await carol.press(*FOLDING)
    assert "turned the daily challenge off" in await carol.run("stud challenge")


async def test_the_days_hands_are_chosen_once_however_many_ask_at_first(books):
    """Not in simcord, which serves one interaction at a time."""
    chosen, lock = [], asyncio.Lock()

    async def think(work, source):
        chosen.append(work)
        await asyncio.sleep(0)
        return work(source)

    def asked_by(name):
        def run(action, *args):
            return books.run(action, actor(name), *args)

        return SimpleNamespace(run=run, think=think, rng=books.rng, background=lock, release=list)

    games = await asyncio.gather(*(_enter_first(asked_by(it)) for it in ("Alice", "Bob")))
    assert len(chosen) == 5 and games[0].challenge_id == games[1].challenge_id


async def test_a_hand_that_lost_its_tick_is_never_called_well_played(room):
    alice = Solo(room, room.alice)
    await alice.play_challenge(RAISING)
    await alice.press("See results")
    hands = [await alice.press(number) for number in "12345"]
    assert all("✅" in it for it in hands if "Well played" in it)
    assert any("in all they cost about" in it for it in hands)


async def test_the_days_post_comes_back_if_it_is_deleted(room):
    await Solo(room, room.alice).play_challenge()
    room.env.backend.delete_message(room.channel.id, room.public()[0].id)
    await room.wait(5)
    await Solo(room, room.bob).play_challenge()
    (board,) = room.public()
    assert "2 have played" in text_of(board)


async def test_whoever_cannot_see_the_days_post_gets_one_where_they_finish(room):
    staff, view = room.guild.create_text_channel("staff"), discord.Permissions(view_channel=True)
    room.env.backend.get_channel(staff.id).overwrites += [
        Overwrite(room.guild.id, 0, 0, view.value),
        *(Overwrite(it.id, 1, view.value, 0) for it in (room.env.bot.user, room.alice)),
    ]
    room.env.backend.announce_channel_update(staff.id)
    await room.env.settle()
    await Solo(room, room.alice, staff).play_challenge()
    for member in room.bob, room.carol:
        await Solo(room, member).play_challenge()
    (board,) = room.public()
    assert "3 have played" in text_of(board) and "3 have played" in room.text(staff)


async def test_the_days_post_goes_up_elsewhere_if_the_bot_is_locked_out_of_its_channel(room):
    other = room.guild.create_text_channel("other")
    await room.env.settle()
    await Solo(room, room.alice, other).play_challenge()
    await room.deny("send_messages", "view_channel", channel=other)
    await room.wait(1000)
    for member in room.bob, room.carol:  # the first finds out that it cannot be edited
        await Solo(room, member).play_challenge()
    assert "3 have played" in room.text()


async def test_the_daily_ping_makes_no_sound_in_quiet_hours(room):
    for member in room.bob, room.carol:
        solo = Solo(room, member)
        await solo.play_challenge()
        await solo.press("See results")
        await solo.press("Ping me")
    await room.run(room.bob, "stud quiet", start=23, end=7, timezone="UTC")
    await room.wait(DAY_S - room.env.now().timestamp() % DAY_S + 600)
    await Solo(room, room.alice).play_challenge()
    pings = [it for it in room.public() if it.ping_user_ids]
    silent = discord.MessageFlags(suppress_notifications=True).value
    assert [(list(it.ping_user_ids), bool(it.flags & silent)) for it in pings] == [
        ([room.carol.id], False),
        ([room.bob.id], True),
    ]
