"""Pot limit, no limit and the other games, as players meet them."""

from tests.room import buttons, text_of

THREE = "KhQc8s 9cQhTd 4dJs6h Ks7d5c 2h3c2d"


def card(room, member):
    """The text and the labels of a member's private card."""
    (message,) = [it for it in room.private(member) if "your card" in text_of(it)]
    return text_of(message), [it["label"] for it in buttons(message)]


async def type_amount(room, member, text):
    await room.click(member, "Amount")
    room.last = await member.submit_modal(room.last, {"amount": text})


async def test_the_second_row_offers_shares_of_the_pot(room):
    await room.start(*room.players[:3], decks=[THREE], limit="none")
    await room.act("Bring in")
    assert room.labels()[:7] == [
        *("Fold", "Call 1", "Complete to 2"),
        *("Half 3", "Pot 6", "All-in", "Amount…"),
    ]
    await room.act("Pot 6")
    assert "Bob raises to 6" in text_of(room.shown())


async def test_pot_limit_has_no_all_in_above_the_pot(room):
    await room.start(room.alice, room.bob, decks=["KhQc 9cQh"], limit="pot")
    await room.act("Bring in")
    assert not [it for it in room.labels() if "ll-in" in it]
    await type_amount(room, room.bob, "all in")
    assert "between 2 and 5" in text_of(room.last.response)
    await type_amount(room, room.bob, "raise to 4")
    assert "Bob raises to 4" in text_of(room.shown())


async def test_every_way_to_lose_a_stack_asks_first(room):
    await room.start(*room.players[:3], decks=[THREE], limit="none")
    assert "whole stack of 99" in await room.click(room.alice, "All-in")
    await type_amount(room, room.alice, "99")
    assert room.table().deal.turn == 0
    await room.click(room.alice, "Confirm")
    assert card(room, room.carol)[1] == ["Check/fold"]
    assert "price has changed" in await room.press(room.carol, room.shown(), "call-ahead:1:1:9900")
    assert "price has changed" in await room.press(room.carol, room.shown(), "ahead:1:call any")
    assert "whole stack" in await room.click(room.bob, "Call 99 (all-in)")
    await room.restart()
    await room.click(room.bob, "Confirm")
    assert room.to_act() is room.carol


async def test_the_least_raise_asks_too_and_a_late_confirmation_does_nothing(room):
    await room.start(*room.players[:3], decks=[THREE], limit="none")
    await type_amount(room, room.alice, "60")
    assert "whole stack" in await room.click(room.bob, "Raise to 99 (all-in)")
    await room.wait(60)
    assert "moved on" in await room.click(room.bob, "Confirm")


async def test_a_call_chosen_ahead_is_for_its_price_only(room):
    await room.start(*room.players[:3], decks=[THREE], limit="pot")
    assert card(room, room.carol)[1] == ["Check/fold", "Call 1"]
    assert "Call 1 is set" in await room.click(room.carol, "Call 1")
    await room.act("Bring in", "Pot 6")
    assert room.to_act() is room.carol
    assert card(room, room.alice)[1] == ["Check/fold", "Call 5"]
    assert "price has changed" in await room.press(room.alice, room.shown(), "call-ahead:1:1:100")
    await room.click(room.alice, "Call 5")
    await room.act("Call 6")
    assert "Alice calls 5 (pre-action)" in text_of(room.shown())


async def test_the_private_card_offers_only_what_can_be_done(room):
    await room.start(*room.players[:3], decks=[THREE], game="last-down")
    assert card(room, room.carol)[1] == ["Check/fold", "Call any"]
    await room.act("Bring in", "Call", "Fold")
    assert card(room, room.carol)[1] == ["Sit out", "Leave"]
    assert card(room, room.bob)[1] == ["Check/fold", "Check", "Call any"]
    await room.act(*["Check"] * 4)
    assert "your cards: **`K♥\ufe0e 7♦\ufe0e`**" in card(room, room.alice)[0]
    assert "seven of diamonds" not in str(room.shown().components)
    await room.play_out()
    assert card(room, room.bob)[1] == ["Sit out", "Leave"]


async def test_a_new_game_is_announced_named_and_taught(room):
    await room.start(room.alice, room.bob, game="choice")
    await room.play_out()
    assert "**Alice** may pick the next game" in text_of(room.shown())
    await room.click(room.alice, "Lowball")
    assert "Next: **Lowball**. The lowest hand wins." in text_of(room.shown())
    room.rng.decks.append("8h6c 6d8s")
    await room.wait(6)
    assert "**Lowball** · Fixed limit\nThe lowest hand wins." in text_of(room.shown())
    assert "8-6 low" in await room.click(room.bob, "My card")
    assert "Low hands, best first" in await room.run(room.carol, "stud help")


async def test_a_split_pot_says_who_won_which_half_with_what(room):
    await room.start(room.alice, room.bob, decks=["Kh2c Kc3h 9d4s 8s6d Qh7c"], game="high-low")
    await room.play_out()
    assert "**Alice** wins 2 (high half): pair of kings" in text_of(room.shown())
    assert "**Bob** wins 2 (low half): 7-6 low" in text_of(room.shown())
