from dataclasses import replace

from bot.actions import bans, entering, hosting, server_settings, structures
from bot.actions.nights import pre_tournament
from bot.actions.tables import seats
from bot.actions.upkeep import channel_changes
from bot.core.terms import Format, Options
from bot.tables import dealing
from bot.tables.table import Table
from bot.tournaments.tournament import Milestone
from engine.events import CALL
from tests.books import ENGLISH_ONLY, actor, person, user_id
from tests.refusals import refused


async def lobby(books, players, length="1h", only=None, **form):
    options = Options(format=Format.TOURNAMENT, length=length, only=only)
    made = await books.run(hosting.open_game, actor("Alice"), options)
    await books.run(structures.set_structure, actor("Alice"), made.id, form, ENGLISH_ONLY)
    for at in range(players):
        await books.run(seats.sit, actor(f"P{at}"))
    return made.id


async def started(books, players, **details):
    made = await books.run(entering.start, actor("Alice"), await lobby(books, players, **details))
    return made.id, *made.tables


async def bust(books, table_id, name):
    """Give a player's chips to a neighbour but for an ante, and call deals down until they lose."""

    def play(tx):
        table = tx.get(Table, table_id)
        if deal := table.in_progress:
            if deal.game.to_act is not None:
                deal.act(CALL if deal.game.allows(CALL) else deal.game.legal()[0])
        elif seat := table.seat_of(user_id(name)):
            next(it for it in table.seats if it is not seat).stack += seat.stack - 100
            seat.stack = 100
        books.now = tx.now = tx.now if table.to_act else max(tx.now, table.due_at or 0)
        tx.wake(table_id)

    for _ in range(300):
        if not books.record(table_id).seat_of(user_id(name)):
            return
        await books.run(play)
    raise AssertionError(f"{name} never went out")


async def test_the_form_sets_stacks_and_payouts_until_the_start(books):
    made, table_id = await started(books, 3, stack="2000", payouts="50/30/15/5")
    assert {seat.stack for seat in books.record(table_id).seats} == {2000_00}
    assert books.record(made).prizes == (158_00, 95_00, 47_00)
    with refused("structure.too_late"):
        await books.run(structures.set_structure, actor("Alice"), made, {}, ENGLISH_ONLY)


async def test_an_admin_keeps_the_form_as_the_default(books):
    made = await lobby(books, 0, stack="2000")
    await books.run(structures.keep_as_default, actor("Admin"), made)
    other = await books.run(hosting.open_game, actor("Bob", 2), Options(format=Format.TOURNAMENT))
    assert other.terms.structure.stack == 2000_00


async def test_a_reentry_pays_again_and_gives_up_the_old_place(books):
    made, table_id = await started(books, 4, reentries="1", late="1h")
    for name in "P0", "P1":
        await bust(books, table_id, name)
    await books.run(seats.sit, actor("P0"))
    tournament = books.record(made)
    assert sum(tournament.prizes) == 500_00 and books.wallets()["P0"] == 800
    assert tournament.places(tournament.entrant(user_id("P1"))) == range(4, 5)
    await books.play(table_id, 1)
    await bust(books, table_id, "P0")
    with refused("tournament.out"):
        await books.run(seats.sit, actor("P0"))


async def test_a_break_holds_the_tables_and_the_level_clock(books):
    made, table_id = await started(books, 2, breaks="5 / 10")
    await books.wait(601, made)
    played, until = books.record(made).played, books.record(made).break_until
    assert until == books.now + 300 and books.record(table_id).orders.held
    await books.wait(300, made)
    assert books.record(made).played == played and not books.record(table_id).orders.held


async def test_a_pause_takes_the_end_of_a_break_off_the_tables(books):
    made, table_id = await started(books, 2, breaks="5 / 10")
    await books.wait(601, made)
    await books.run(hosting.pause, actor("Alice"), None)
    assert books.record(table_id).orders.status.break_until is None


async def test_those_still_in_a_cancelled_tournament_are_placed_by_stack(books):
    made, table_id = await started(books, 3)
    await books.run(entering.cancel, actor("Alice"), made)
    await books.play(table_id, 1)
    tournament, deal = books.record(made), books.record(table_id).deal
    stacks = deal.game.result.stacks
    places = [tournament.places(tournament.entrant(it.user_id))[0] for it in deal.players]
    assert places == [1 + sum(other > own for other in stacks) for own in stacks] != [1, 1, 1]


async def test_the_host_admits_a_latecomer_who_then_chooses_to_enter(books):
    await started(books, 2, late="0")
    with refused("tournament.entry_closed"):
        await books.run(seats.sit, actor("Bob"))
    await books.run(hosting.admit, actor("Alice"), None, person("Bob"))
    assert books.wallets()["Bob"] == 1000
    await books.run(seats.sit, actor("Bob"))
    assert len((await books.run(pre_tournament.field_here, actor("Carol"))).players) == 3


async def test_a_kick_refunds_before_the_start(books):
    await lobby(books, 2)
    await books.run(hosting.kick, actor("Alice"), None, user_id("P0"))
    assert books.wallets()["P0"] == 1000
    with refused("tournament.barred"):
        await books.run(seats.sit, actor("P0"))
    await books.run(hosting.lift_kick, actor("Alice"), None, user_id("P0"))
    await books.run(seats.sit, actor("P0"))


async def test_the_disqualified_play_out_the_deal_and_finish_last(books):
    made, table_id = await started(books, 4, reentries="1")
    await bust(books, table_id, "P0")
    await books.wait(6, table_id)
    await books.run(bans.ban, actor("Admin"), user_id("P1"), "abuse", None)
    assert books.record(table_id).seat_of(user_id("P1"))
    await books.play(table_id, 1)
    tournament = books.record(made)
    assert [tournament.places(it)[0] for it in tournament.entrants[:2]] == [3, 4]
    assert not books.record(table_id).seat_of(user_id("P1")) and books.wallets()["P1"] == 900
    with refused("ban.yours"):
        await books.run(seats.sit, actor("P1"))


async def test_only_a_role_may_enter_and_a_director_can_start(books):
    made = await lobby(books, 0, only=55)
    with refused("game.only_for", role=55):
        await books.run(seats.sit, actor("Bob"))
    for name in "Bob", "Carol":
        await books.run(seats.sit, replace(actor(name), roles=frozenset([55])))
    director = replace(actor("Dave"), roles=frozenset([66]))
    with refused("host.only"):
        await books.run(entering.start, director, made)
    changes = server_settings.Changes(director_role=66)
    await books.run(server_settings.change_settings, actor("Admin"), changes)
    await books.run(entering.start, director, made)


async def test_the_home_channel_hears_of_the_final_table(books):
    made, *tables = await started(books, 9)
    for thread, table_id in enumerate(tables, 2):
        await books.run(channel_changes.place, table_id, thread)
    assert not books.record(made).milestones
    await bust(books, tables[0], books.record(tables[0]).seats[0].member.name)
    assert books.record(made).milestones == [Milestone.FINAL_TABLE]


async def test_the_disqualified_do_not_win_by_taking_the_last_chip(books):
    made, table_id = await started(books, 2)

    def rig(tx):
        table = tx.get(Table, table_id)
        dealing.void_deal(tx, table)
        table.seats[0].stack, table.seats[1].stack = 1_00, 19_999_00

    await books.run(rig)
    await books.wait(6, table_id)
    leader = books.record(table_id).seats[1].member
    await books.run(bans.ban, actor("Admin"), leader.user_id, "abuse", None)
    await books.play(table_id, 1)
    tournament = books.record(made)
    assert not tournament.open and books.wallets()[leader.name] == 900
    assert books.record(table_id).deal.game.result.stacks.count(0) == 1
    assert tournament.left[0].prize == 200_00


async def test_a_ban_of_the_last_two_leaves_the_win_to_the_third(books):
    made, table_id = await started(books, 3)
    await bust(books, table_id, "P0")
    await books.wait(6, table_id)
    for name in "P1", "P2":
        await books.run(bans.ban, actor("Admin"), user_id(name), "collusion", None)
    await books.play(table_id, 1)
    assert not books.record(made).open and books.wallets()["P0"] == 1200


async def test_an_admission_lapses_once_everybody_left_has_a_prize(books):
    _, table_id = await started(books, 3, late="0", payouts="60/40")
    await books.run(hosting.admit, actor("Alice"), None, person("Bob"))
    await bust(books, table_id, "P0")
    with refused("tournament.entry_closed"):
        await books.run(seats.sit, actor("Bob"))
