"""What the table shows, and how few calls that takes."""

import gc
import json
import re
import weakref

from simcord.components import walk_components

from bot.render.tables.table import table_posts
from bot.tables.table import NoticeKind
from bot.tables.view import view_of
from tests.room import buttons, text_of

THREE = "KhQc8s 9cQhTd 4dJs6h Ks7d5c 2h3c2d"


def global_calls(requests):
    return [it for it in requests if not it.path.startswith(("/interactions", "/webhooks"))]


async def test_an_action_is_one_call_and_uploads_only_a_changed_picture(room):
    await room.start(*room.players[:3], decks=[THREE])
    for label, uploads in ("Bring in", False), ("Call", False), ("Fold", True), ("Check", False):
        before = len(room.env.http_requests)
        await room.act(label)
        (call,) = room.env.http_requests[before:]
        assert call.json["type"] == 7
        (picture,) = call.json["data"]["attachments"]
        assert (picture["id"] == 0) == uploads  # one that is kept has an id from Discord
        assert len(room.shown().attachments) == 1


async def test_ten_deals_take_one_global_call_each_and_no_click_for_a_card(room):
    players = room.players[:4]
    await room.start(*players)
    before = len(room.env.http_requests)
    for _ in range(10):
        deal = room.table().deal
        for player in players:
            (slip,) = room.private(player)
            assert text_of(slip).startswith(f"Hand {deal.number} · your card")
            assert slip.id > room.shown().id
        await room.next_deal()
    assert len(global_calls(room.env.http_requests[before:])) == 10


async def test_fold_call_and_raise_keep_their_places(room):
    await room.start(*room.players[:3], decks=["2dQc8s 8cQhTd 8dJs6h"])
    assert room.labels()[:3] == ["Fold", "Bring in 1", "Bet 2"]
    await room.act("Bring in")
    assert room.labels()[:3] == ["Fold", "Call 1", "Complete to 2"]
    await room.act("Complete", "Raise", "Raise", "Raise")
    assert room.labels()[:3] == ["Fold", "Call 4", "Raise"]
    assert room.offered() == ["Fold", "Call 4"]
    await room.act("Call", "Call")
    rows = [it for it in room.shown().components if it["type"] == 1]
    assert [[it["label"] for it in row["components"]] for row in rows[-3:]] == [
        ["Bet 4"],
        ["Fold", "Check", "Bet 2"],
        ["My card"],
    ]


async def test_an_all_in_runs_out_card_by_card_and_pays_at_the_end(room):
    await room.start(room.alice, room.bob, decks=["2hAc 3cAh 5dKs 7sKd 9hQc"], buy_in="4")
    await room.act("Bet 2", "Raise to 3 (all-in)", "Call 1 (all-in)")
    pictures = {room.shown().attachments[0]["filename"]}
    for _ in range(3):
        assert "wins" not in text_of(room.shown())
        await room.wait(1.5)
        pictures.add(room.shown().attachments[0]["filename"])
    assert len(pictures) == 4
    assert "**Bob** wins 8: two pairs, aces and kings beats nine high" in room.text()


async def test_a_finished_deal_shrinks_to_its_result(room):
    await room.start(*room.players[:3], decks=[THREE])
    message = room.shown()
    await room.next_deal()
    assert text_of(message).startswith("Hand 1: **Alice** wins 6, pair of kings\n")
    assert not buttons(message)
    assert not message.attachments


async def test_a_winner_may_show_an_unopposed_hand_but_a_folder_may_not(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh"])
    await room.act("Bet", "Fold")
    assert "takes back 2, uncalled" in room.text()
    assert "you did not fold" in await room.click(room.bob, "Show")
    await room.click(room.alice, "Show")
    assert "Alice shows king high" in room.text()
    assert "Show" not in room.labels()


async def test_a_mucked_hand_stays_down_until_its_owner_shows_it(room):
    await room.start(
        room.alice, room.bob, decks=["2hAc 3cAh 4c 5dKs 4d 7sKd 4h 9hQc"], stakes="2-4"
    )
    await room.play_out()
    assert "Alice mucks" in room.text()
    await room.click(room.alice, "Show")
    assert "Alice shows nine high" in room.text()


async def test_a_slow_player_gets_one_ping_which_is_then_removed(room):
    await room.start(*room.players[:3], decks=[THREE])
    await room.wait(20)
    await room.run(room.dave, "stud sit")
    await room.wait(5)
    (ping,) = [it for it in room.public() if it.mention_user_ids]
    assert ping.mention_user_ids == [room.alice.id]
    await room.act("Bring in")
    assert "your turn" not in room.text()


async def test_a_ping_is_removed_after_a_restart_too(room):
    await room.start(room.alice, room.bob)
    await room.wait(20)
    await room.restart()
    await room.act("Bring in")
    assert "your turn" not in room.text()


async def test_a_buried_table_moves_to_the_bottom(room):
    await room.start(*room.players[:3])
    for _ in range(6):
        await room.dave.send(room.channel, "chat")
    assert room.public()[-1] is room.shown()
    (card,) = room.private(room.alice)
    assert card.id > room.shown().id
    assert room.text().count("### Hand") == 1


async def test_the_table_comes_down_when_asked(room):
    await room.start(room.alice, room.bob)
    await room.dave.send(room.channel, "chat")
    await room.run(room.dave, "stud table")
    assert room.public()[-1] is room.shown()
    assert room.text().count("### Hand") == 1
    await room.next_deal()
    assert room.table().deals == 2


async def test_without_attach_files_the_cards_are_in_the_text(room):
    await room.deny("attach_files")
    await room.start(*room.players[:3], decks=[THREE])
    assert not room.shown().attachments
    assert "Carol **99** `?? 10♦\ufe0e` dealer" in text_of(room.shown())
    await room.play_out()
    assert "Alice shows `K♥" in room.text()


async def test_a_screen_reader_gets_the_cards_from_the_alt_text(room):
    await room.start(*room.players[:3], decks=[THREE])
    (gallery,) = [it for it in walk_components(room.shown().components) if it["type"] == 12]
    assert "ten of diamonds" in gallery["items"][0]["description"]


async def test_names_stay_text_and_ping_nobody(room):
    rude = [room.member("a", nick="@everyone"), room.member("b", nick="**x** <@1>\n# y")]
    await room.start(*rude, length="1 deal")
    await room.play_out()
    assert "@\u200beveryone" in room.text()
    assert r"\*\*x\*\*" in room.text()
    assert "@everyone" not in room.text()
    for request in room.env.http_requests:
        if '"content"' in json.dumps(request.json):
            body = request.json.get("data", request.json)
            assert body["allowed_mentions"]["parse"] == []


async def test_a_right_to_left_name_keeps_to_itself(room):
    await room.start(room.alice, room.member("layla", nick="ليلى"))
    assert "\u2066ليلى\u2069" in text_of(room.shown())


async def test_a_failed_redraw_is_tried_again(room):
    await room.start(*room.players[:3], decks=[THREE])
    room.env.inject_error("*", "/channels/*", status=503, times=2)
    await room.wait(70)
    assert "brings in 1" in text_of(room.shown())


async def test_help_gives_the_ranks_and_this_tables_rules(room):
    assert "/poker" in await room.run(room.alice, "stud help")
    await room.run(room.alice, "stud open", stakes="4-8")
    assert "bets of 4 and 8" in await room.run(room.bob, "stud help")
    assert room.last.ephemeral
    assert room.last.response.attachments


async def test_help_has_pages_and_its_commands_can_be_tapped(room):
    assert re.search(r"</poker:\d+>", await room.run(room.alice, "stud help"))
    assert "fingerprint" in await room.click(room.alice, "My seat")
    for page in "Chips", "Hosting", "The game":
        assert "`/" not in await room.click(room.alice, page)


async def test_a_hand_can_be_shown_all_through_the_next_deal(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh"])
    await room.act("Bet", "Fold")
    await room.wait(6)
    assert "K♥" not in room.text()
    assert "too late" in await room.press(room.bob, room.shown(), f"show:{room.table().id}:1")
    await room.click(room.alice, "Show hand 1")
    assert "In hand 1, Alice had `K♥\ufe0e 9♣\ufe0e`, king high." in text_of(room.shown())
    assert room.sql("SELECT seat FROM hands WHERE shown IS NOT NULL") == [(0,)]


async def test_the_seal_on_show_is_the_first_128_bits_of_the_whole(room):
    await room.start(room.alice, room.bob)
    message, seal = room.shown(), room.table().deal.seal
    assert f"Seal ||{seal[:32]}||\n" in text_of(message)
    await room.next_deal()
    assert text_of(message).endswith(f"Seal ||{seal[:32]}||")


async def test_a_closed_table_is_freed(room):
    await room.start(room.alice, room.bob, length="1 deal")
    presenter = weakref.ref(room.env.bot.parts.publisher.presenter(room.table()))
    await room.next_deal()
    await room.wait(3700)
    gc.collect()
    assert not presenter()


async def test_of_a_long_result_only_the_winners_stand_under_the_picture(room):
    await room.run(room.alice, "stud open", stakes="2-4", game="high-low")
    for player, chips in zip(room.players, ("20", "21", "22", "23", "24"), strict=False):
        await room.run(player, "stud sit", buy_in=chips)
    await room.click(room.alice, "Deal")
    await room.play_out(lambda offered: offered[-1])
    blocks = room.shown().components
    picture = next(at for at, it in enumerate(blocks) if it["type"] == 12)
    above, below = str(blocks[:picture]), blocks[picture + 1]["content"]
    assert "side pot 3" in above and "low half" in above
    assert "wins" in below and len(below) < 130


async def test_a_player_who_is_moved_is_pinged_only_at_the_new_table(room):
    await room.start(room.alice, room.bob)
    table = room.table()
    table.tell(NoticeKind.MOVED, table.host, 0, 123)
    table.tell(NoticeKind.SEATED, table.host, 0)
    calls = [it.screen for it in table_posts(view_of(table), pictures=False)[1:]]
    assert [("now in <#123>" in it.blocks[0], it.pings) for it in calls] == [
        (True, False),
        (False, True),
    ]
