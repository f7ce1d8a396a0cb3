"""Pot limit, no limit and the other games, as players meet them."""

import pytest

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
    assert room.labels()[:6] == [
        *("Fold", "Call 1", "Complete to 2"),
        *("Half 3", "Pot 6", "All-in 99"),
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
    assert "whole stack of 99" in await room.click(room.carol, "Call…")
    assert "whole stack" in await room.press(room.carol, room.shown(), "call-ahead:1:1:9900")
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
    await room.click(room.carol, "Call…")
    assert card(room, room.carol)[1] == ["Check/fold", "Call 1"]
    assert "Call 1 is set" in await room.click(room.carol, "Call 1")
    await room.act("Bring in", "Pot 6")
    assert room.to_act() is room.carol
    assert card(room, room.carol)[1] == ["Check/fold", "Call…"]
    await room.click(room.alice, "Call…")
    assert "price has changed" in await room.press(room.alice, room.shown(), "call-ahead:1:1:100")
    await room.click(room.alice, "Call 5")
    await room.act("Call 6")
    assert "Alice calls 5 (in advance)" in text_of(room.shown())


async def test_asking_the_price_calls_nothing_and_a_raise_takes_it_off_the_card(room):
    await room.start(*room.players[:3], decks=[THREE], limit="none")
    for player in room.bob, room.carol:
        await room.click(player, "Call…")
    await room.act("Bring in")
    assert room.to_act() is room.bob
    await room.act("Pot 6")
    assert card(room, room.bob)[1] == card(room, room.carol)[1] == ["Check/fold", "Call…"]


async def test_with_no_bet_the_call_button_checks_and_a_bet_cancels_that(room):
    await room.start(*room.players[:3], decks=[THREE], limit="none")
    await room.act("Bring in", "Call", "Call")
    assert "Check is set" in await room.click(room.carol, "Call…")
    await room.act("Bet")
    assert room.to_act() is room.carol
    assert card(room, room.carol)[1] == ["Check/fold", "Call…"]


async def test_the_card_says_when_a_call_is_all_in(room):
    await room.start(*room.players[:3], decks=[THREE], limit="none", buy_in="4")
    await room.act("All-in")
    await room.click(room.carol, "Call…")
    assert card(room, room.carol)[1] == ["Check/fold", "Call 3 (all-in)"]


async def test_a_second_hole_card_joins_the_first(room):
    await room.start(*room.players[:3], decks=[THREE], game="last-down")
    await room.act("Bring in", "Call", "Fold", *["Check"] * 4)
    assert "your cards: **`K♥\ufe0e 7♦\ufe0e`**" in card(room, room.alice)[0]
    assert "seven of diamonds" not in str(room.shown().components)


@pytest.mark.parametrize("first_card", ["expired", "dismissed"])
async def test_a_second_hole_card_comes_anew_if_the_first_cannot_be_edited(room, first_card):
    await room.start(*room.players[:3], decks=[THREE], game="last-down", clock=300)
    if first_card == "dismissed":
        room.env.backend.delete_message(room.channel.id, room.private(room.alice)[0].id)
    for label in "Bring in", "Call", "Fold", *["Check"] * 4:
        await room.wait(140 * (first_card == "expired"))
        await room.act(label)
    assert "your cards: **`K♥\ufe0e 7♦\ufe0e`**" in text_of(room.private(room.alice)[-1])


async def test_the_next_picker_chooses_during_the_orbit_from_games_that_explain_themselves(room):
    await room.start(room.alice, room.bob, game="choice")
    assert "Pick game…" in card(room, room.alice)[1]
    assert "Pick game…" not in card(room, room.bob)[1]
    assert "Alice picks" in await room.click(room.bob, "Pick game")
    assert "**Sökö:** A four-straight beats a pair" in await room.click(room.alice, "Pick game")
    await room.click(room.alice, "Sökö")
    await room.next_deal()
    await room.click(room.bob, "Pick game")
    await room.click(room.bob, "Lowball")
    games = []
    for _ in range(4):
        games.append(room.table().deal.rules.game)
        await room.next_deal()
    assert games == ["soko", "soko", "soko", "lowball"]


async def test_what_nobody_can_call_is_no_pot(room):
    await room.run(room.alice, "stud open", stakes="1-2", limit="none")
    for player, chips in (room.alice, "200"), (room.bob, "20"):
        await room.run(player, "stud sit", buy_in=chips)
    room.rng.decks.append("KhQc 9cQh")
    await room.click(room.alice, "Deal")
    await room.click(room.alice, "All-in")
    await room.click(room.alice, "Confirm")
    assert "180 goes back to Alice\n**Pot 20.25**" in text_of(room.shown())
    await room.click(room.bob, "Call 19.75")
    await room.click(room.bob, "Confirm")
    assert "180 goes back to Alice\n**Pot 40** · Here come" in text_of(room.shown())
    assert "side pot" not in text_of(room.shown())


async def test_a_short_stack_is_shown_the_main_pot_that_they_can_win(room):
    await room.run(room.alice, "stud open", stakes="1-2", limit="none")
    for player, chips in zip(room.players, ("200", "20", "50", "200"), strict=False):
        await room.run(player, "stud sit", buy_in=chips)
    room.rng.decks.append("KhQc8s7s 9cQhTdJd")
    await room.click(room.alice, "Deal")
    await type_amount(room, room.alice, "83.75")
    told = "main pot: **20.75** · side pot 1: **30** · side pot 2: **34**"
    assert told in text_of(room.shown())


async def test_a_new_game_is_announced_named_and_taught(room):
    await room.start(room.alice, room.bob, game="choice")
    await room.play_out()
    assert "**Alice** may pick the next game" in text_of(room.shown())
    await room.click(room.alice, "Pick game")
    await room.click(room.alice, "Lowball")
    assert "Next: **Lowball**. The lowest hand wins." in text_of(room.shown())
    room.rng.decks.append("8h6c 6d8s")
    await room.wait(6)
    assert "**Lowball** · Fixed limit\nThe lowest hand wins." in text_of(room.shown())
    assert "The lowest hand wins." in card(room, room.bob)[0]
    assert "8-6 low" in await room.click(room.bob, "My card")
    assert "Low hands, best first" in await room.run(room.carol, "stud help")


async def test_a_split_pot_says_who_won_which_half_with_what(room):
    await room.start(room.alice, room.bob, decks=["Kh2c Kc3h 9d4s 8s6d Qh7c"], game="high-low")
    await room.play_out()
    assert "**Alice** wins 2 (high half): pair of kings" in text_of(room.shown())
    assert "**Bob** wins 2 (low half): 7-6 low" in text_of(room.shown())
