from tests.discord_ui.test_practice import to_my_turn


async def test_a_practice_deal_is_reviewed_in_private_once_it_is_over_and_after_a_restart(room):
    room.rng.decks.append("AsAh KsKh")
    await room.run(room.alice, "stud practice", opponents=1, level="easy")
    await to_my_turn(room, room.alice)
    review = f"review:{room.table().deal.number}"
    assert "cost" not in await room.press(room.alice, room.shown(), review)
    await room.play_out()
    assert "what you could see" in await room.click(room.alice, "Review")
    await room.next_deal()
    await room.restart()
    assert "what you could see" in await room.press(room.alice, room.shown(), review)
    assert room.last.ephemeral
    assert "You were not in deal" in await room.press(room.bob, room.shown(), review)


async def test_a_deal_with_real_chips_is_never_reviewed(room):
    await room.start(room.alice, room.bob)
    review = f"review:{room.table().deal.number}"
    assert "cost" not in await room.press(room.alice, room.shown(), review)
    await room.play_out()
    assert "Review" not in room.labels()
    assert "only comes to practice" in await room.press(room.alice, room.shown(), review)
