from tests.discord_ui.test_practice import to_my_turn


async def test_a_practice_deal_is_reviewed_in_private_once_it_is_over_and_after_a_restart(room):
    room.rng.decks.append("AsAh KsKh")
    await room.run(room.alice, "stud practice", public=True, opponents=1, level="easy")
    await to_my_turn(room, room.alice)
    review = f"review:{room.table().deal.number}"
    assert "cost" not in await room.press(room.alice, room.shown(), review)
    await room.play_out()
    assert "what you could see" in await room.click(room.alice, "Review")
    await room.next_deal()
    await room.restart()
    assert "what you could see" in await room.press(room.alice, room.shown(), review)
    assert room.last.ephemeral
    assert "You were not in hand" in await room.press(room.bob, room.shown(), review)


async def test_a_hand_for_real_chips_is_reviewed_once_it_is_over_and_only_for_its_players(room):
    await room.start(room.alice, room.bob)
    review = f"review:{room.table().deal.number}"
    assert "cost" not in await room.press(room.alice, room.shown(), review)
    await room.play_out()
    assert "Review" not in room.labels()
    await room.wait(3600)
    await room.run(room.alice, "stud hand", deal=1)
    assert "Judged by what you could see" in await room.click(room.alice, "Review")
    await room.run(room.carol, "stud hand", deal=1)
    assert "Review" not in str(room.last.response.components)
    assert "You were not in" in await room.press(room.carol, room.public()[0], review)
