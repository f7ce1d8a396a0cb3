from tests.discord_ui.nights.evening import FRIDAY, MINUTE, pings, said, schedule, until


async def entered(room, *players, **options):
    await schedule(room, format="tournament", repeat="weekly", **options)
    for player in players:
        await room.click(player, "Enter")


def dealt_in(room):
    return sorted(member.name for member in room.table().in_progress.players)


async def test_the_entered_are_dealt_in_on_time_with_no_further_tap(room):
    await entered(room, *room.players[:4])
    await room.click(room.dave, "Can't")
    await room.run(room.carol, "chips give", member=room.dave, amount="950")
    assert room.wallet(room.alice) == 1000
    await until(room, FRIDAY - 10 * MINUTE)
    assert pings(room, "cannot cover") == [room.carol.id]
    await room.click(room.alice, "I'm here")
    assert "**Not here yet:** Bob, Carol" in await room.run(room.admin, "stud field")
    await room.restart()
    await until(room, FRIDAY + 1)
    assert dealt_in(room) == ["Alice", "Bob"]
    assert [room.wallet(it) for it in room.players[:3]] == [900, 900, 50]
    assert "Average stack: **10,000**" in await room.run(room.dave, "stud field")


async def test_nobody_pays_a_fee_that_was_raised_after_they_entered(room):
    await entered(room, room.alice, room.bob)
    await room.run(room.admin, "session edit", buy_in="900")
    await room.click(room.bob, "Enter")
    await until(room, FRIDAY + 1)
    assert (room.wallet(room.alice), room.wallet(room.bob)) == (1000, 100)


async def test_the_host_delays_the_start(room):
    await entered(room, room.alice, room.bob)
    await until(room, FRIDAY - MINUTE)
    assert "Only the host" in await room.run(room.alice, "stud delay")
    await room.run(room.admin, "stud delay")
    await until(room, FRIDAY + 9 * MINUTE)
    await room.run(room.admin, "stud delay", length="15m")
    assert "45 minutes in all" in await room.run(room.admin, "stud delay", length="1h")
    await until(room, FRIDAY + 25 * MINUTE - 1)
    assert not room.table() and pings(room, "has moved") == [room.alice.id, room.bob.id] * 2
    await room.wait(2)
    assert dealt_in(room) == ["Alice", "Bob"]


async def test_the_entered_are_dealt_in_in_a_thread_where_the_channel_has_a_game(room):
    await entered(room, room.alice, room.bob)
    await until(room, FRIDAY - MINUTE)
    await room.run(room.carol, "stud open")
    await until(room, FRIDAY + 1)
    (thread,) = room.channel.threads
    assert room.table(thread).in_progress and room.table().kind == "cash"


async def test_the_form_on_an_announcement_holds_for_the_series(room):
    await entered(room)
    await room.click(room.admin, "Manage")
    await room.click(room.admin, "Stacks and prizes")
    await room.admin.submit_modal(room.last, {"stack": "5k", "payouts": "60/40"})
    for player in room.alice, room.bob:
        await room.click(player, "Enter")
    await room.run(room.admin, "session edit", name="League")
    assert "Stacks of 5,000 · Payouts 60/40" in room.text()
    await until(room, FRIDAY + 1)
    assert room.table().deal.stacks == [5000_00] * 2


async def test_with_no_thread_for_its_lobby_the_night_says_so_and_refunds(room):
    await entered(room, room.alice, room.bob)
    await room.deny("create_public_threads")
    await until(room, FRIDAY - MINUTE)
    await room.run(room.carol, "stud open")
    await until(room, FRIDAY + 5 * MINUTE)
    assert said(room, "no place for its table") and room.wallet(room.alice) == 1000


async def test_only_for_everyone_takes_the_role_off(room):
    await entered(room, only=room.guild.create_role("Club"))
    await room.run(room.admin, "session edit", only=room.guild.default_role)
    await room.click(room.alice, "Enter")
    assert "Only for" not in room.text() and "Entered (1)" in room.text()


async def test_entries_outlast_a_skip_that_is_taken_back_but_not_a_ban(room):
    await entered(room, *room.players[:3])
    await room.run(room.admin, "stud-admin ban", member=room.carol, reason="abuse")
    for command in "session skip", "session unskip":
        await room.run(room.admin, command)
    assert "**Entered (2):** Alice, Bob" in room.text()
    await until(room, FRIDAY + 1)
    assert dealt_in(room) == ["Alice", "Bob"]


async def test_a_role_that_is_asked_for_later_is_asked_of_those_who_have_entered(room):
    member = room.member("Mia", roles=[club := room.guild.create_role("Club")])
    await entered(room, room.alice, member)
    await room.run(room.admin, "session edit", only=club)
    await until(room, FRIDAY - 10 * MINUTE)
    assert pings(room, "no longer entered") == [room.alice.id, member.id]
    await room.click(member, "Enter")
    await until(room, FRIDAY + 1)
    assert (room.wallet(room.alice), room.wallet(member)) == (1000, 900)


async def test_a_kick_before_the_night_holds_when_it_opens(room):
    await entered(room, *room.players[:4])
    for member in room.carol, room.dave:
        await room.run(room.admin, "stud kick", member=member)
    await room.run(room.admin, "stud kick", member=room.dave, undo=True)
    assert "taken you out" in await room.click(room.carol, "Enter")
    await room.click(room.dave, "Enter")
    await until(room, FRIDAY + 1)
    assert dealt_in(room) == ["Alice", "Bob", "Dave"]
    assert "took you out" in await room.run(room.carol, "stud sit")


async def test_a_delay_passes_over_a_tournament_that_was_opened_by_hand(room):
    await entered(room, room.alice, room.bob)
    await room.run(room.carol, "stud open", format="tournament")
    assert "No night is about to start" in await room.run(room.admin, "stud delay")
    await until(room, FRIDAY - 10 * MINUTE)
    await room.run(room.carol, "stud open", format="tournament")
    await room.run(room.admin, "stud delay")
    assert said(room, "has moved")


async def test_the_first_deal_is_posted_below_a_lobby_that_opens_with_it(room):
    await entered(room, room.alice, room.bob)
    await until(room, FRIDAY + 1)
    assert said(room, "Prizes:")[0].id < said(room, "### Hand 1")[0].id
