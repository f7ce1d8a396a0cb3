"""Joining, leaving, topping up and sitting out."""

from tests.room import text_of

# Alice has the low card and Bob the better hand.
BOB_WINS = "2hAc 3cAh 5dKs 7sKd 9hQc"
THREE = "KhQc8s 9cQhTd 4dJs6h Ks7d5c 2h3c2d"


def raising(offered):
    return offered[-1]


async def test_a_newcomer_is_dealt_in_from_the_next_deal(room):
    await room.start(room.alice, room.bob)
    assert await room.run(room.carol, "stud sit") == (
        "You sit down with 100. You are in from the next hand."
    )
    assert "In from the next hand: Carol" in text_of(room.shown())
    assert len(room.table().deal.players) == 2
    await room.next_deal()
    assert len(room.table().deal.players) == 3


async def test_the_dealer_moves_one_seat_to_the_left(room):
    await room.start(*room.players[:3])
    dealers = []
    for _ in range(4):
        dealers.append(room.table().deal.players[-1].name)
        await room.next_deal()
    assert dealers == ["Carol", "Alice", "Bob", "Carol"]


async def test_a_player_who_leaves_out_of_turn_folds_in_turn_and_is_paid_after_the_deal(room):
    await room.start(*room.players[:3], decks=[THREE])
    await room.run(room.carol, "stud leave")
    assert not room.table().deal.game.players[2].folded
    await room.act("Bring in", "Call")
    assert room.table().deal.game.players[2].folded
    assert room.wallet(room.carol) == 900
    await room.play_out()
    assert room.wallet(room.carol) == 999


async def test_the_bring_in_is_posted_for_a_player_who_has_left(room):
    await room.start(*room.players[:3], decks=[THREE])
    await room.run(room.alice, "stud leave")
    assert "Alice brings in 1 (sitting out)" in text_of(room.shown())


async def test_hosting_passes_on_when_the_host_leaves(room):
    await room.start(*room.players[:3])
    await room.run(room.alice, "stud leave")
    await room.play_out()
    assert "Bob is now the host." in room.text()
    assert "Only the host" in await room.run(room.carol, "stud close")


async def test_a_busted_player_is_dealt_in_only_after_a_rebuy(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS], buy_in="5")
    await room.play_out(raising)
    assert room.stack(room.alice) == 0
    await room.click(room.carol, "Sit down")
    await room.wait(6)
    assert {it.name for it in room.table().deal.players} == {"Bob", "Carol"}
    assert "for players with no chips" in await room.click(room.bob, "Rebuy 5")
    await room.click(room.alice, "Rebuy 5")
    await room.next_deal()
    assert len(room.table().deal.players) == 3
    assert room.wallet(room.alice) == 990


async def test_without_rebuys_a_player_comes_back_with_the_stack_they_left_with(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS], rebuys=False)
    await room.play_out()
    await room.run(room.alice, "stud leave")
    assert room.wallet(room.alice) == 998
    await room.click(room.alice, "Sit down")
    assert (room.stack(room.alice), room.wallet(room.alice)) == (98, 900)
    assert "no rebuys" in await room.run(room.alice, "stud topup")


async def test_without_rebuys_a_busted_player_is_out(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS], buy_in="5", rebuys=False)
    await room.play_out(raising)
    assert not any(label.startswith("Rebuy") for label in room.labels())
    assert not room.table().seat_of(room.alice.id)
    assert "no rebuys" in await room.run(room.alice, "stud sit")


async def test_a_home_top_up_waits_for_the_deal_and_stops_at_the_buy_in(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS])
    assert "cannot top up beyond" in await room.run(room.alice, "stud topup", amount="50")
    for player in room.alice, room.bob:
        await room.run(player, "stud topup")
    assert room.wallet(room.alice) == 900
    await room.play_out()
    assert (room.stack(room.alice), room.wallet(room.alice)) == (100, 898)
    assert (room.stack(room.bob), room.wallet(room.bob)) == (102, 900)


async def test_in_a_cardroom_each_player_chooses_a_buy_in(room):
    await room.run(room.alice, "stud open", stakes="5-10")
    assert "at least 50" in await room.run(room.alice, "stud sit", buy_in="49.75")
    assert "wallet holds 1,000" in await room.run(room.alice, "stud sit", buy_in="1,001")
    await room.run(room.alice, "stud sit", buy_in=" 60.25 ")
    await room.run(room.alice, "stud topup", amount="500")
    assert (room.stack(room.alice), room.wallet(room.alice)) == (560.25, 439.75)


async def test_a_ninth_player_waits_and_is_called_when_a_seat_is_free(room):
    ninth = room.players[8]
    await room.start(*room.players[:8])
    assert "number 1 on the waiting list" in await room.run(ninth, "stud sit")
    assert room.wallet(ninth) == 1000
    await room.run(room.bob, "stud leave")
    await room.play_out()
    assert room.stack(ninth) == 100
    await room.wait(6)
    assert f"<@{ninth.id}> Your seat is ready." in room.text()
    await room.next_deal()
    assert "Your seat is ready." not in room.text()


async def test_the_clock_brings_in_checks_or_folds(room):
    await room.start(*room.players[:3], decks=[THREE])
    await room.wait(60)  # a clock and a time bank
    await room.wait(60)
    assert "Bob folds (out of time)" in text_of(room.shown())
    await room.act("Call")
    await room.wait(60)
    assert [str(it) for it in room.table().deal.actions] == ["pb", "f", "cc", "cc"]


async def test_two_timeouts_sit_a_player_out_and_one_click_brings_them_back(room):
    await room.start(*room.players[:3], decks=[THREE], clock=10)
    await room.wait(20)
    await room.act("Call", "Call", "Check", "Check")
    await room.wait(10)
    assert "Alice ran out of time twice" in room.text()
    await room.next_deal()
    assert "Alice" not in [it.name for it in room.table().deal.players]
    await room.click(room.alice, "I'm back")
    await room.next_deal()
    assert "Alice" in [it.name for it in room.table().deal.players]


async def test_somebody_away_for_long_is_cashed_out(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS])
    await room.play_out()
    await room.run(room.alice, "stud away")
    assert "Waiting for two players" in text_of(room.shown())
    await room.wait(15 * 60)
    assert room.wallet(room.alice) == 998
    assert room.table().seat_of(room.bob.id)


async def test_a_table_that_everybody_abandons_closes_and_pays(room):
    await room.start(*room.players[:3])
    await room.wait(3600)
    assert room.table() is None
    assert sum(room.wallet(player) for player in room.players[:3]) == 3000


async def test_downtime_folds_nobody_and_gives_a_fresh_clock(room):
    await room.start(*room.players[:3], decks=[THREE])
    await room.act("Bring in")
    await room.wait(29)
    await room.restart(down_for=7200)
    await room.wait(59)
    assert room.to_act() is room.bob
    await room.wait(1)
    assert room.to_act() is room.carol


async def test_protection_is_announced_and_lasts_twice_a_day_across_restarts(room):
    deck = "KhQc 9cQh"
    await room.start(room.alice, room.bob, rules="cardroom", protection=True, decks=[deck])
    for left in (1, 0, None):
        if room.to_act() is room.bob:  # the dealer has moved, so the low card is Bob's
            await room.act("Bring in", "Complete")
        else:
            await room.act("Bring in")
        while room.table().to_act and room.to_act() is room.bob:
            await room.wait(5)
        bob = room.table().deal.game.players[room.table().deal.seat_of(room.bob.id)]
        assert (bob.protected, bob.folded) == (left is not None, left is None)
        assert left is None or f"Protections left today: {left}." in room.text()
        await room.restart()
        await room.play_out()
        if room.table().seat_of(room.bob.id).away:
            await room.click(room.bob, "I'm back")
        room.rng.decks.append(deck)
        await room.wait(6)


async def test_leaving_by_button_asks_first_only_with_a_live_hand(room):
    await room.start(*room.players[:3], decks=[THREE])
    assert "gives up your hand" in await room.click(room.bob, "Leave")
    assert not room.table().seat_of(room.bob.id).leaving
    await room.click(room.bob, "Confirm: leave")
    await room.act("Bring in", "Fold")
    assert room.table().seat_of(room.bob.id) is None
    await room.click(room.carol, "Sit out")
    assert room.table().seat_of(room.carol.id).away
    assert "not sitting out" in await room.click(room.alice, "I'm back")


async def test_a_rebuy_that_the_wallet_cannot_cover_offers_what_it_can(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS], buy_in="5")
    await room.run(room.alice, "chips give", member=room.bob, amount="992")
    await room.play_out(raising)
    assert "it has 3" in await room.click(room.alice, "Rebuy 5")
    await room.click(room.alice, "Rebuy 3")
    assert (room.stack(room.alice), room.wallet(room.alice)) == (3, 0)


async def test_a_member_who_asks_is_pinged_when_a_table_opens_but_not_pestered(room):
    async def pinged():
        await room.run(room.alice, "stud close")
        await room.run(room.alice, "stud open")
        return [user for it in room.public() for user in it.mention_user_ids]

    await room.run(room.alice, "stud open")
    for member in room.alice, room.bob:
        await room.click(member, "Ping me")
    assert await pinged() == [room.bob.id]
    assert await pinged() == []
    await room.wait(1800)
    assert await pinged() == [room.bob.id]
    await room.click(room.bob, "Stop pings")
    await room.wait(1800)
    assert await pinged() == []


async def test_a_player_who_is_all_in_is_not_told_that_they_check_or_fold(room):
    await room.start(room.alice, room.bob, decks=[BOB_WINS], buy_in="4")
    await room.act("Bet 2", "Raise to 3")
    assert (await room.run(room.bob, "stud leave")).startswith("You leave after this hand")
    assert "You check or fold" in await room.run(room.alice, "stud leave")


async def test_a_lobby_that_had_its_players_does_not_blame_them(room):
    await room.run(room.alice, "stud open")
    for player in room.alice, room.bob:
        await room.click(player, "Sit down")
    await room.wait(3601)
    assert "nobody dealt the first hand." in room.text()
