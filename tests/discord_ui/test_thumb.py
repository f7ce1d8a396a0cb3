"""A place keeps its job, a double tap counts once, and the private card keeps still."""

from random import Random

import pytest

from tests.room import buttons

BOB_WINS = "2hAc 3cAh 5dKs 7sKd 9hQc"
LIMITS = ["fixed", "pot", "none"]


def rows_from_the_bottom(message):
    rows = [it["components"] for it in reversed(message.components) if it["type"] == 1]
    return [[it["label"].split()[0] for it in row] for row in rows]


def id_of(message, label):
    return next(it["custom_id"] for it in buttons(message) if it["label"].startswith(label))


async def test_a_second_tap_does_not_play_the_next_round(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh 4dJs"])
    await room.act("Bring in", "Call")
    before = room.table()
    for seconds in 0.25, 0.7:
        await room.wait(seconds)
        await room.tap(room.bob, room.shown(), id_of(room.shown(), "Bet"))
        assert room.table() == before
        assert len(room.private(room.bob)) == 1
    await room.wait(0.1)
    await room.tap(room.bob, room.shown(), id_of(room.shown(), "Bet"))
    assert room.to_act() is room.alice


async def test_one_members_tap_does_not_hold_up_anothers(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh 4dJs"])
    await room.wait(2)
    await room.act("Bring in")
    await room.wait(0.1)
    await room.tap(room.bob, room.shown(), id_of(room.shown(), "Fold"))
    assert not room.table().in_progress


async def test_a_double_tap_neither_clears_a_question_away_nor_is_told_off(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh"], limit="none")
    await room.click(room.alice, "All-in")
    await room.wait(0.25)
    await room.tap(room.alice, room.shown(), id_of(room.shown(), "All-in"))
    confirm = id_of(room.private(room.alice)[-1], "Confirm")
    await room.click(room.alice, "Confirm")
    await room.wait(0.25)
    assert "did nothing" not in await room.tap(room.alice, room.shown(), confirm)


@pytest.mark.parametrize("limit", LIMITS)
async def test_each_place_keeps_its_job_through_a_deal_and_its_break(room, limit):
    await room.start(*room.players[:3], limit=limit, game="choice", buy_in="12")
    rng, seen = Random(limit), []

    def choose(offered):
        seen.append(rows_from_the_bottom(room.shown()))
        return rng.choice([it for it in offered if "ll-in" not in it])

    await room.play_out(choose)
    await room.run(room.carol, "stud away")
    for last, main, *above, top in [*seen, rows_from_the_bottom(room.shown())]:
        assert last[:2] == (["My"] if limit == "fixed" else ["My", "Amount…"]) or "Show" in last
        assert main[0] == "Fold" and main[1] in ("Check", "Call", "Bring") and len(main) == 3
        assert above[-1][:2] == ["Sit", "Pick"]
        assert top == ["Sit", "Leave", "Manage…"]


async def test_the_ways_out_are_above_all_else_and_never_on_the_card(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS], buy_in="5")
    await room.play_out(lambda offered: offered[-1])
    top, heading, ways_in, picture = room.shown().components[1:5]
    assert [it["label"] for it in top["components"]] == ["Sit out", "Leave", "Manage…"]
    assert "Fixed limit" in heading["content"] and picture["type"] == 12
    assert [it["label"] for it in ways_in["components"]] == [
        "Sit down",
        "I'm back",
        "Rebuy 5",
        "Practice",
    ]
    (card,) = room.private(room.alice)
    assert [it["label"] for it in buttons(card)] == ["Check/fold", "Call any"]


@pytest.mark.parametrize("limit", LIMITS)
async def test_a_card_is_drawn_once_whatever_the_others_do(room, limit):
    await room.start(*room.players[:6], limit=limit)
    rng, before = Random(limit), len(room.env.http_requests)
    await room.wait(20)  # to the reminder
    await room.play_out(lambda offered: rng.choice([it for it in offered if "ll-in" not in it]))
    on_cards = [it for it in room.env.http_requests[before:] if "your card" in str(it.json)]
    assert not on_cards


async def test_the_hand_that_my_card_names_goes_with_the_next_cards(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh 4dJs"])
    await room.click(room.bob, "My card")
    await room.act("Bring in")
    assert "Your hand" in str(room.private(room.bob)[0].components)
    await room.act("Call")
    assert "Your hand" not in str(room.private(room.bob)[0].components)


async def test_the_form_suggests_an_amount_that_can_be_bet(room):
    await room.start(*room.players[:3], decks=["KhQc8s 9cQhTd"], limit="none")
    await room.act("Bring in")
    await room.click(room.bob, "Amount")
    assert "Such as 3, half pot" in str(room.last.modal)
