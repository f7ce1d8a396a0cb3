"""The private message: the hole card, and actions ahead of one's turn."""

import asyncio
from random import Random

import pytest

from bot.render.pictures import table_picture
from bot.storage.database import Database
from engine.deal import Deal
from tests.room import open_room, text_of
from tests.watcher import Watcher

THREE = "KhQc8s 9cQhTd 4dJs6h Ks7d5c 2h3c2d"


async def test_my_card_replaces_the_private_message_and_adds_the_hand(room):
    await room.start(*room.players[:3], decks=[THREE])
    assert "pair of queens" in await room.click(room.bob, "My card")
    assert len(room.private(room.bob)) == 1
    await room.next_deal()
    (slip,) = room.private(room.bob)
    assert text_of(slip).startswith("Hand 2")


async def test_after_a_restart_any_command_brings_the_cards_back(room):
    await room.start(*room.players[:3], decks=[THREE])
    await room.restart()
    assert "pair of queens" in await room.run(room.bob, "stud card")
    await room.run(room.carol, "chips balance")
    assert "your card" in text_of(room.private(room.carol)[-1])


async def test_a_command_in_another_channel_draws_no_card_there(room):
    other = room.guild.create_text_channel("other")
    await room.start(room.alice, room.bob)
    await room.run(room.alice, "chips balance", other)
    await room.next_deal()
    assert len(room.messages(other)) == 1


async def test_cards_are_taken_back_when_the_table_closes(room):
    await room.start(room.alice, room.bob, length="1 deal")
    await room.play_out()
    assert not room.private(room.alice)


@pytest.mark.parametrize(
    ("ahead", "before", "then"),
    [
        ("Check/fold", "Check", "cc"),
        ("Check/fold", "Bet", "f"),
        ("Call any", "Bet", "cc"),
        ("Check", "Check", "cc"),
    ],
)
async def test_an_action_chosen_ahead_is_played_in_turn(room, ahead, before, then):
    await room.start(*room.players[:3], decks=[THREE])
    await room.act("Bring in", "Call", "Call")
    await room.press(room.carol, room.private(room.carol)[0], f"ahead:1:{ahead.lower()}")
    assert f"{ahead} is set" in text_of(room.private(room.carol)[0])
    await room.act(before)
    assert str(room.table().deal.actions[-1]) == then
    assert room.to_act() is room.alice


async def test_a_bet_cancels_a_plain_check(room):
    await room.start(*room.players[:3], decks=[THREE])
    await room.act("Bring in", "Call", "Call")
    await room.press(room.carol, room.private(room.carol)[0], "ahead:1:check")
    await room.act("Bet")
    assert room.to_act() is room.carol
    assert "is set" not in text_of(room.private(room.carol)[0])


async def test_an_action_chosen_ahead_ends_with_the_round_and_can_be_undone(room):
    await room.start(*room.players[:3], decks=[THREE])
    await room.click(room.carol, "Call any")
    await room.act("Bring in", "Call", "Bet")
    assert room.to_act() is room.carol
    await room.click(room.alice, "Call any")
    await room.click(room.alice, "Call any")
    await room.act("Call")
    assert room.to_act() is room.alice


async def test_a_choice_that_lands_just_after_new_cards_is_not_taken_for_the_new_round(room):
    await room.start(*room.players[:3], decks=[THREE])
    await room.act("Bring in", "Call", "Call")
    await room.wait(0.5)
    assert "I have not set" in await room.click(room.carol, "Call any")
    await room.wait(1)
    assert "Call any is set" in await room.click(room.carol, "Call any")


async def test_refusals_do_not_pile_up_under_the_table(room):
    await room.start(*room.players[:3], decks=[THREE])
    for _ in range(3):
        await room.click(room.bob, "Bring in")
    assert len(room.private(room.bob)) == 2
    await room.act("Bring in", "Call")
    assert len(room.private(room.bob)) == 1


async def test_a_slow_answer_is_deferred_in_private(room, monkeypatch):
    await room.start(*room.players[:3], decks=[THREE])
    slow_down(monkeypatch, lambda: 5, "read")
    answer = await room.bob.slash(room.channel, "stud card")
    await room.wait(2)
    assert answer.deferred
    assert answer.ephemeral
    await room.wait(4)
    assert "pair of queens" in text_of(answer.response)


def slow_down(monkeypatch, seconds, method="write"):
    usual = getattr(Database, method)

    async def slow_write(self, work):
        await asyncio.sleep(seconds())
        return await usual(self, work)

    monkeypatch.setattr(Database, method, slow_write)


async def test_the_watcher_would_see_a_leak(room, monkeypatch):
    view = Deal.view
    monkeypatch.setattr(Deal, "view", lambda deal, viewer=0, **more: view(deal, viewer, **more))
    watcher = Watcher(room)
    await room.start(room.alice, room.bob)
    assert watcher.leaks


@pytest.mark.parametrize("rules", ["home", "cardroom"])
async def test_no_request_holds_an_unshown_hole_card_outside_its_owners_message(
    tmp_path, monkeypatch, rules
):
    rng, drawn = Random(rules), []

    def noting(view, names, places):
        drawn.append((view, table_picture(view, names, places)))
        return drawn[-1][1]

    monkeypatch.setattr("bot.render.tables.deal.table_picture", noting)
    async with open_room(tmp_path, seed=rules) as room:
        players, watcher = room.players[:5], Watcher(room)
        if rules == "cardroom":
            await room.deny("attach_files")
        await room.start(*players, rules=rules, buy_in="20")
        slow = [0]
        slow_down(monkeypatch, lambda: slow[0])
        while room.table().deals < 25:
            for player in players:
                if not room.stack(player):
                    await room.run(player, "stud topup")
            if rng.random() < 0.5:  # a command that is deferred while cards go out
                slow[0] = 2.5
                await rng.choice(players).slash(
                    room.channel, rng.choice(["stud card", "stud table"])
                )
                slow[0] = 0
            await room.wait(3)
            if room.table().in_progress:
                await room.play_out(rng.choice)
        assert watcher.checked > 500
        assert not watcher.leaks

    # A picture is made from its view alone, and these hold no card that the rules hide.
    for view, _ in drawn:
        face_up = {at for at, seat in enumerate(view.seats) if len(seat.cards) > len(seat.up)}
        assert face_up == set(view.result.shown if view.result else ())
    assert bool(drawn) == (rules == "home")


async def test_the_tokens_of_passers_by_are_forgotten_once_they_expire(room):
    await room.run(room.alice, "stud open")
    for player in room.players:
        await room.run(player, "chips balance")
    await room.wait(15 * 60)
    await room.run(room.bob, "chips balance")
    cards = room.env.bot.parts.publisher.presenter(room.table()).cards
    assert list(cards._tokens) == [room.bob.id]
