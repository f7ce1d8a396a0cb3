import discord

from bot.storage.private_games import KEPT_S
from tests.room import buttons, text_of
from tests.solo import FOLDING, Solo

DAY_S = 24 * 3600


async def practise(room, member=None, **options):
    solo = Solo(room, member or room.alice)
    await solo.run("stud practice", **{"opponents": 1, "level": "easy"} | options)
    return solo


async def test_practice_is_one_private_message_beside_a_table_and_makes_no_limited_call(room):
    await room.start(room.alice, room.bob)
    public, calls = room.text(), len(room.env.http_requests)
    carol = await practise(room, room.carol, opponents=3)
    assert "Your card" in carol.text
    assert "Chance of winning" in await carol.press("Hint")
    await carol.play_hand()
    assert "Judged by what you could see" in await carol.press("Review")
    await carol.press("Next hand")

    assert len(room.private(room.carol)) == 1
    assert room.text() == public
    assert not room.channel.threads
    paths = [it.path for it in room.env.http_requests[calls:]]
    assert paths
    assert all(it.startswith(("/interactions/", "/webhooks/")) for it in paths)
    assert room.sql("SELECT kind FROM records") == [("table",)]
    assert room.sql("SELECT count(*) FROM slots") == [(1,)]
    assert room.wallet(room.carol) == 1000


async def test_it_waits_for_days_and_through_a_restart(room):
    alice = await practise(room)
    before, old = alice.text, alice.message
    await room.restart(down_for=3 * DAY_S)
    await alice.run("stud practice")
    assert alice.message.id != old.id
    assert alice.text == before
    await alice.play_hand(FOLDING)
    over = alice.text
    await room.wait(600)
    assert alice.text == over


async def test_a_second_tap_does_nothing_new_and_each_place_keeps_its_job(room):
    alice = await practise(room)
    places = [len(buttons(alice.message)), buttons(alice.message)[-2]["label"]]
    first = next(it for label, it in alice.moves.items() if label.startswith(("Call", "Bring")))
    after = await room.press(room.alice, alice.message, first)
    assert await room.press(room.alice, alice.message, first) == after
    await alice.play_hand(FOLDING)
    assert [len(buttons(alice.message)), buttons(alice.message)[-2]["label"]] == places
    onward = alice.offered["Next hand"]
    await room.press(room.alice, alice.message, onward)
    await alice.play_hand(FOLDING)
    assert "hand 2" in await room.press(room.alice, alice.message, onward)


async def test_nobody_else_can_play_or_read_it(room):
    alice = await practise(room)
    bob = await practise(room, room.bob)
    move = next(iter(alice.moves.values()))
    assert "That practice or challenge is over" in await room.press(room.bob, bob.message, move)
    await alice.play_hand(FOLDING)
    for other in room.bob, room.admin:
        assert "private practice" in await room.run(other, "stud hand", deal=1)
        assert "None yet" in await room.run(other, "stud history")
        assert "None yet" in await room.run(other, "stud history", member=room.alice)
    assert "Your card" in await room.run(room.alice, "stud hand")


async def test_inviting_friends_opens_the_same_game_in_the_channel(room):
    alice = await practise(room, game="lowball", opponents=2)
    await alice.press("Invite friends")
    table = room.table()
    assert (table.game, table.kind) == ("lowball", "practice")
    assert [it.computer for it in table.seats] == [None, "easy", "easy"]
    assert "Sit down" in room.labels()
    assert not room.sql("SELECT * FROM private_games")


async def test_only_who_may_open_a_table_may_invite(room):
    alice = await practise(room)
    invite = alice.offered["Invite friends"]
    hosts = room.guild.create_role("Hosts", permissions=discord.Permissions.none())
    await room.run(room.admin, "stud-admin settings", host_role=hosts)
    assert "tables are opened by" in await room.press(room.alice, alice.message, invite)
    assert "tables are opened by" in await alice.run("stud practice", public=True)
    await alice.run("stud practice")
    assert alice.moves
    assert "Invite friends" not in alice.offered


async def test_an_empty_stack_is_refilled(room):
    room.rng.decks += ["2cAs 3dAh 7hAd 8sAc JdKs"]
    alice = await practise(room, limit="none")
    await alice.play_hand(["All-in"])
    assert "You: **-100**" in alice.text
    await alice.press("Next hand")
    assert alice.moves


async def test_it_goes_on_in_text_where_files_are_not_allowed(room):
    room.rng.decks += ["QhAs 3d9h"]
    await room.deny("attach_files")
    alice = await practise(room)
    assert not alice.message.attachments
    assert "Q♥" in text_of(alice.message).replace("\ufe0f", "")
    assert "A♠" not in text_of(alice.message)


async def test_a_ban_stops_it_and_erasure_or_neglect_clears_it_away(room):
    alice, bob = await practise(room), await practise(room, room.bob)
    await room.run(room.admin, "stud-admin ban", member=room.bob, reason="rude")
    assert "rude" in await bob.press("Call", "Bring")
    await alice.run("stud mydata")
    await alice.press("Erase my data")
    await alice.press("Confirm")
    assert len(room.sql("SELECT * FROM private_games")) == 1
    await room.restart(down_for=KEPT_S + 1)
    assert not room.sql("SELECT * FROM private_games")


async def test_a_guided_hand_has_the_lessons_and_the_coach_unasked(room):
    alice = await practise(room)
    await room.press(room.alice, alice.message, "lesson")
    assert "💡" in alice.text
    assert "Chance of winning" in alice.text
    assert "Judged by" in (await alice.play_hand(FOLDING))[-1]
    assert "Chance of winning" not in await alice.press("Next hand")


async def test_the_round_in_play_is_told_only_under_the_picture(room):
    *in_play, over = await (await practise(room)).play_hand()
    assert len(in_play) > 1
    for before, text in enumerate(in_play):
        assert f"Round {before + 1}:" not in text
    assert "Round 1:" in in_play[-1] and "Round 1:" in over


async def test_its_rules_are_its_own_and_not_those_of_the_table_beside_it(room):
    await room.start(room.bob, room.carol, game="soko")
    alice = await practise(room, game="lowball")
    assert "Five-Card Stud: Lowball" in await alice.press("Rules")


async def test_it_names_its_own_buttons_in_its_players_language(room):
    await room.run(room.admin, "stud-admin settings", language="de")
    alice, shown = await practise(room), []
    for _ in range(5):
        shown += await alice.play_hand()
        await alice.press("Next hand")
    assert any("`Hint`" in it for it in shown)
