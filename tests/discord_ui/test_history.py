import json
import re
import tomllib
from random import Random

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.cli import main
from bot.render.card_words import card_name, cards
from bot.render.history import _rounds
from bot.render.pictures import table_picture
from engine.cards import HIDDEN, format_cards
from tests.books import files_of
from tests.discord_ui.test_chips import play_worked_deal
from tests.discord_ui.test_whole_game import WORKED_DEAL
from tests.room import text_of

pytestmark = pytest.mark.usefixtures("quick_jobs")


async def test_a_deal_is_listed_and_told_action_by_action(room):
    assert "None yet" in await room.run(room.alice, "stud history")
    assert "No hand has been finished" in await room.run(room.alice, "stud hand")
    await play_worked_deal(room, room.alice, room.bob)
    listed = await room.run(room.bob, "stud history")
    assert "**Hand 1** · pot 14 to Alice\n-# pair of kings · you -7" in listed
    told = await room.click(room.bob, "1")
    assert told == await room.run(room.bob, "stud hand")
    assert "Alice bets 2\nBob calls 2\n**Round 2**" in told
    assert "**Alice** wins 14: pair of kings beats pair of queens" in told
    assert [name[-4:] for name in files_of(room)] == [".png"]


async def test_a_deal_in_progress_or_in_another_server_cannot_be_read(room):
    await play_worked_deal(room, room.alice, room.bob)
    await room.wait(6)
    await room.run(room.alice, "stud hand")
    message = room.private(room.alice)[-1]
    assert "### Hand 1" in text_of(message)
    assert "not been played to its end" in await room.run(room.admin, "stud hand", deal=2)
    for custom_id in ("hand:2", "phh:2", "phhs:2"):
        assert "not been played to its end" in await room.press(room.alice, message, custom_id)
    await room.click(room.alice, "Export table")
    assert list(tomllib.loads(files_of(room)["table-of-deal-1.phhs"].decode())) == ["deal-1"]

    elsewhere = room.env.create_guild()
    channel, alice = elsewhere.create_text_channel("poker"), elsewhere.add_member(room.alice.user)
    await room.env.settle()
    assert "There is no hand 1" in await room.run(alice, "stud hand", channel, deal=1)


async def test_an_exported_table_replays_to_the_same_stacks_and_pages_turn(room, tmp_path, capsys):
    await room.start(*room.players[:3], stakes="2-4", rake=True)
    rng, stacks = Random(2), []
    for _ in range(6):
        await room.play_out(lambda offered: rng.choice(offered[:2]))
        stacks.append([it / 100 for it in room.table().deal.game.result.stacks])
        await room.wait(6)
    await room.run(room.bob, "stud history")
    await room.click(room.bob, "Export table")
    (tmp_path / "all.phhs").write_bytes(*files_of(room).values())
    assert main(["replay", "all.phhs", "--json"]) == 0
    replayed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [list(map(float, it["finishing_stacks"])) for it in replayed] == stacks

    await room.run(room.bob, "stud history")
    await room.click(room.bob, "Only mine")
    await room.click(room.bob, "Older")
    listed = text_of(room.private(room.bob)[-1])
    assert re.findall(r"Hands of \w+|Hand \d", listed) == ["Hands of Bob", "Hand 1"]


async def test_a_hand_shown_by_choice_is_shown_in_history_and_stats(room):
    await room.start(room.alice, room.bob, decks=[WORKED_DEAL])
    await room.act("Bet 2", "Fold")
    assert "K♥" not in await room.run(room.bob, "stud hand")
    assert "shown: **none**" in await room.run(room.alice, "stud stats")
    await room.click(room.alice, "Show")
    assert "Alice shows `K♥" in await room.run(room.bob, "stud hand")
    assert "shown: **king high**" in await room.run(room.alice, "stud stats")
    assert "The audit passes" in await room.run(room.admin, "stud-admin audit")


async def test_a_posted_deal_holds_no_unshown_card_of_the_posters(room):
    await room.start(room.alice, room.bob, decks=[WORKED_DEAL])
    await room.act("Bet 2", "Fold")
    assert "K♥" in await room.run(room.alice, "stud hand")
    assert "Alice bets 2" in await room.click(room.alice, "Post to channel")
    assert not room.last.ephemeral
    seen = json.dumps(room.public()[-1].components, ensure_ascii=False)
    assert not [it for it in ("K♥", "king of hearts", "Your card") if it in seen]
    deal = room.table().deal
    public = table_picture(deal.game.view(), [(it.name, it.username) for it in deal.players])
    assert list(files_of(room).values()) == [public.draw()]


async def test_a_private_channels_deals_are_neither_read_nor_posted_by_outsiders(room):
    await play_worked_deal(room, room.alice, room.bob)
    lobby, view = room.guild.create_text_channel("lobby"), discord.Permissions(view_channel=True)
    await room.env.settle()
    await room.run(room.carol, "stud hand", lobby, deal=1)
    earlier = room.private(room.carol, lobby)[-1]
    channel = room.env.backend.get_channel(room.channel.id)
    channel.overwrites += [
        Overwrite(room.guild.id, 0, 0, view.value),
        Overwrite(room.dave.id, 1, view.value, 0),
        Overwrite(room.env.bot.user.id, 1, view.value, 0),
    ]
    await room.restart()

    for outsider in room.carol, room.admin:
        assert "None yet" in await room.run(outsider, "stud history", lobby)
        assert "cannot see" in await room.run(outsider, "stud hand", lobby, deal=1)
    for custom_id in "hand:1", "phh:1", "phhs:1", "post-deal:1":
        assert "cannot see" in await room.press(room.carol, earlier, custom_id)
    for reader, answer in (room.dave, "only its players"), (room.bob, "Posted by"):
        assert "Alice bets 2" in await room.run(reader, "stud hand", lobby, deal=1)
        assert answer in await room.click(reader, "Post to channel", lobby)


async def test_a_story_marks_what_the_player_did_not_choose(room):
    await room.start(room.alice, room.bob, decks=[WORKED_DEAL])
    await room.act("Bet 2")
    while room.table().deal.number == 1:
        await room.wait(5)
    told = await room.run(room.carol, "stud hand", deal=1)
    assert "Alice bets 2\nBob folds (out of time)" in told
    assert "The audit passes" in await room.run(room.admin, "stud-admin audit")
    room.sql("UPDATE deals SET unchosen = NULL")
    assert "was edited" in await room.run(room.admin, "stud-admin audit")


def test_an_endless_raising_war_still_fits_a_message():
    rounds = [["Round 1: cards", *(f"Alice raises to {to}" for to in range(500))]] * 4
    told = _rounds(rounds, 3000)
    assert len(told) < 3000
    assert told.count("more actions, in the export") == told.count("to 499") == 4


@pytest.mark.parametrize("showdown", [True, False])
async def test_no_reader_gets_anothers_unshown_hole_card_or_their_own_in_public(room, showdown):
    """One deal is looked at, so a card's name can stand for nothing else."""
    players = room.players[:4]
    await room.start(*players, stakes="2-4")
    await room.act("Bring", "Fold")
    await (room.play_out() if showdown else room.act("Fold", "Fold"))
    deal = room.table().deal
    holes = {
        who.user_id: it.cards[0] for who, it in zip(deal.players, deal.game.players, strict=True)
    }
    shown = {deal.game.players[seat].cards[0] for seat in deal.game.result.shown}
    assert len(shown) < 3
    public = [it.id for it in room.public()]

    for reader in (*players, room.admin):
        await room.run(reader, "chips balance")
        before = len(room.private(reader))
        await room.run(reader, "stud history")
        await room.click(reader, "Export table of")
        await room.run(reader, "stud hand", deal=1)
        (picture,) = files_of(room).values()
        await room.click(reader, "Export hand")
        await room.run(reader, "stud stats", member=room.alice)
        await room.run(reader, "chips history")
        await room.run(reader, "stud mydata")
        await room.click(reader, "Download")
        if reader is room.admin:
            await room.run(reader, "stud-admin export")
            await room.run(reader, "stud-admin audit")
        messages = room.private(reader)[before:]
        files = files_of(room, *messages)
        seen = json.dumps([(it.content, it.components) for it in messages], ensure_ascii=False)
        seen += "".join(data.decode() for name, data in files.items() if name[-4:] != ".png")
        assert deal.secret not in seen
        seen = re.sub(r"_(seal|opening) = .*|\w{16,}", "", seen)  # hashes spell cards by chance
        for owner, hole in holes.items():
            spellings = format_cards(hole), cards([hole]).strip("`"), card_name(hole)
            found = [it in seen for it in spellings]
            assert found == [owner == reader.id or hole in shown] * 3
        view = deal.game.view(deal.seat_of(reader.id))
        assert {it.holes[0] for it in view.seats} - shown <= {HIDDEN, holes.get(reader.id)}
        assert (
            picture == table_picture(view, [(it.name, it.username) for it in deal.players]).draw()
        )
    assert [it.id for it in room.public()] == public
