"""Wrong, late and doubled clicks: each gets a private word, and changes nothing."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.app import create_bot
from bot.message import Refusal
from bot.settings import Settings
from tests.room import buttons

THREE = "KhQc8s 9cQhTd 4dJs6h"


def id_of(room, label):
    return next(it["custom_id"] for it in buttons(room.shown()) if it["label"].startswith(label))


async def refused(room, answer):
    before = room.table()
    word = await answer
    assert room.last.ephemeral
    assert room.table() == before
    return word


async def test_a_click_out_of_turn_says_whose_turn_it_is(room):
    await room.start(*room.players[:3], decks=[THREE])
    word = await refused(room, room.click(room.bob, "Bring in"))
    assert word == f"It is not your turn. It is <@{room.alice.id}>'s turn."


async def test_an_onlooker_is_told_how_to_join(room):
    await room.start(room.alice, room.bob)
    assert "Sit down" in await refused(room, room.click(room.carol, "Bring in"))
    assert "not in this hand" in await refused(room, room.click(room.carol, "My card"))


async def test_a_doubled_click_is_one_action(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh 4dJs"])
    await room.act("Bring in")
    call = id_of(room, "Call")
    await room.press(room.bob, room.shown(), call)
    assert room.to_act() is room.bob  # opens the next round, so the second click could land
    assert "moved on" in await refused(room, room.press(room.bob, room.shown(), call))


async def test_a_check_that_has_turned_into_a_call_pays_nothing(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh 4dJs"])
    await room.act("Bring in", "Call")
    check = id_of(room, "Check")
    await room.act("Bet")
    assert "moved on" in await refused(room, room.press(room.alice, room.shown(), check))


async def test_a_click_that_loses_the_race_with_the_clock_does_nothing(room):
    await room.start(*room.players[:3], decks=[THREE])
    bet = id_of(room, "Bet")
    await room.wait(60)
    await refused(room, room.press(room.alice, room.shown(), bet))
    assert room.table().deal.turn == 1


async def test_every_button_from_last_week_gets_a_private_answer(room):
    await room.start(room.alice, room.bob)
    message = room.shown()
    old = [it["custom_id"] for it in buttons(message) if not it.get("disabled")]
    await room.wait(7 * 24 * 3600)
    await room.restart()
    assert room.sql("SELECT count(*) FROM records") == [(0,)]
    for custom_id in [*old, "show:1:1", "deal:1", "ahead:1:check", "enter:1", "back:1", "what:1"]:
        assert await refused(room, room.press(room.alice, message, custom_id))


async def test_a_closed_tables_button_does_not_seat_anybody_at_the_next(room):
    await room.run(room.alice, "stud open")
    message, sit = room.shown(), id_of(room, "Sit down")
    await room.run(room.alice, "stud close")
    await room.run(room.alice, "stud open", buy_in="500")
    assert "has closed" in await refused(room, room.press(room.bob, message, sit))


async def test_an_interaction_delivered_twice_is_served_once(room):
    await room.start(room.alice, room.bob, length="10 deals")
    seen = []
    room.env.backend.subscribers.append(lambda *event: seen.append(event))
    await room.run(room.alice, "stud extend", length="5 deals")
    room.env.backend.emit(*next(event for event in seen if event[0] == "INTERACTION_CREATE"))
    await room.env.settle()
    assert room.table().deals_left == 14


def test_commands_are_offered_in_servers_only():
    tree = create_bot(Settings.model_construct()).tree
    offered = [it.to_dict(tree) for it in tree.get_commands()]
    assert [(it["contexts"], it["integration_types"]) for it in offered] == [([0], [0])] * 6


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": "home", "stakes": "5-10"}, "Home rules always bet 2 and 4"),
        ({"rake": True}, "The rake is for cardroom tables"),
        ({"protection": True}, "protection is for cardroom tables"),
        ({"buy_in": "lots"}, "not an amount"),
        ({"buy_in": "2"}, "at least 4"),
        ({"buy_in": "10.50"}, "cannot be made of whole chips"),
        ({"stakes": "30-60", "buy_in": "100"}, "at least 300"),
        ({"length": "soon"}, "hours"),
        ({"stakes": "spread 1-5", "limit": "pot"}, "leave out `stakes`"),
        ({"format": "tournament", "rake": True}, "no rake"),
        ({"format": "tournament", "length": "2 deals"}, "A tournament lasts"),
    ],
)
async def test_a_bad_option_names_its_cause_and_opens_nothing(room, options, cause):
    assert cause in await refused(room, room.run(room.alice, "stud open", **options))


async def test_a_channel_holds_one_table(room):
    await room.run(room.alice, "stud open")
    assert "already has a table" in await refused(room, room.run(room.bob, "stud open"))


async def test_a_table_is_not_opened_where_the_bot_cannot_post(room):
    await room.deny("send_messages")
    assert "I lack Send Messages" in await refused(room, room.run(room.alice, "stud open"))


router = create_bot(Settings.model_construct()).parts.router


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*router.handlers, "cbr", "1"]) | st.text(), max_size=6))
def test_any_button_id_is_parsed_or_refused(parts):
    try:
        _, arguments = router.parse(":".join(parts))
    except Refusal as refusal:
        assert refusal.message.key == "request.old_button"
    else:
        assert all(abs(it) < 2**63 for it in arguments if isinstance(it, int))
