"""Nobody loses time, a seat or a table while the bot is down."""

import math

import pytest

from bot.actions import hosting
from bot.actions.tables import play, practice, seats, slow_play
from bot.actions.upkeep import channel_changes
from bot.core.pace import PaceKind
from bot.core.terms import Format, Options
from bot.storage import slots
from bot.tables import seating
from bot.tables.downtime import DRAWING_S, GRACE_S, STALL_S
from bot.tables.table import Table
from engine.events import CALL
from engine.players import Level
from tests.books import DAY, NOON, SERVER, actor

HOUR = 3600
SLOW = {"pace": PaceKind.SLOW, "length": "60 days"}
PACES = [{}, SLOW]


async def go_down(books, seconds, record_id):
    """Returns the record as it is once the bot is back."""
    back_at = books.now + seconds
    books.runner._awake_since = lambda server: back_at
    await books.run(lambda tx: slots.owe(tx.db, [SERVER], seconds))
    return await after(books, seconds, record_id)


async def after(books, seconds, record_id):
    books.now += seconds
    await books.runner.wake(SERVER, record_id)
    return books.record(record_id)


def timed_out(table):
    return any(seat.timeouts for seat in table.seats) or table.clock.on_bank


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("pace", [PaceKind.LIVE, PaceKind.SLOW])
async def test_a_lobby_waits_afresh_or_if_slow_for_as_long_as_it_had_left(books, format, pace):
    lobby = await books.run(hosting.open_game, actor("Ann"), Options(format=format, pace=pace))
    limit_s = lobby.terms.pace.pause_limit_s
    await books.wait(600, lobby.id)
    await go_down(books, 30 * DAY, lobby.id)
    left_s = limit_s - 600 if pace == PaceKind.SLOW else limit_s
    assert (await after(books, left_s - 1, lobby.id)).open
    assert not (await after(books, 1, lobby.id)).open


@pytest.mark.parametrize("options", PACES)
async def test_a_player_who_is_sitting_out_keeps_their_seat_through_downtime(books, options):
    table_id = await books.deal("Ann", "Bob", **options)
    await books.play(table_id, 1)
    await books.run(seats.away, actor("Bob"))
    limit_s = (await after(books, 600, table_id)).terms.pace.out_limit_s
    await go_down(books, 2 * limit_s, table_id)
    left_s = limit_s - 600 if options else limit_s
    assert len((await after(books, left_s - 1, table_id)).seats) == 2
    assert [it.member.name for it in (await after(books, 1, table_id)).seats] == ["Ann"]


async def test_a_slow_turn_gets_back_just_the_time_that_was_lost_and_only_once(books):
    table_id = await books.deal("Ann", "Bob", **SLOW)
    await books.wait(2 * HOUR, table_id)
    await go_down(books, 3 * HOUR, table_id)
    clock = (await after(books, HOUR, table_id)).clock
    assert (clock.started_at, clock.deadline) == (NOON + 3 * HOUR, NOON + 15 * HOUR)


async def test_the_time_given_back_does_not_run_in_the_players_quiet_hours(books):
    for name in "Ann", "Bob":
        await books.run(slow_play.set_quiet_hours, actor(name), 1, 9, "UTC", False)
    table_id = await books.deal("Ann", "Bob", **SLOW)  # due at midnight
    table = await go_down(books, 3 * HOUR, table_id)
    assert table.clock.deadline == NOON + (12 + 3 + 8) * HOUR


async def test_a_slow_turn_that_was_nearly_over_waits_for_clicks_that_were_held_up(books):
    table_id = await books.deal("Ann", "Bob", **SLOW)
    await books.wait(12 * HOUR - 1, table_id)
    await go_down(books, HOUR, table_id)
    assert not timed_out(await after(books, GRACE_S - 1, table_id))
    assert timed_out(await after(books, 1, table_id))


@pytest.mark.parametrize("lost", [False, True])
async def test_nobody_times_out_at_a_slow_table_that_may_be_shown_again(books, lost):
    table_id = await books.deal("Ann", "Bob", **SLOW)
    await books.run(lambda tx: setattr(tx.get(Table, table_id), "hidden_since", tx.now))
    if lost:
        await books.run(channel_changes.lose_channel, table_id)
    table = await after(books, 12 * HOUR, table_id)
    assert (timed_out(table) or not table.open) == lost


async def test_a_live_turn_starts_again(books):
    table_id = await books.deal("Ann", "Bob")
    await books.wait(29, table_id)
    table = await go_down(books, 5, table_id)
    assert table.clock.deadline == books.now + 30 and not timed_out(table)
    assert (await after(books, 10, table_id)).clock.deadline == table.clock.deadline


@pytest.mark.parametrize(
    ("late_s", "shown_after_s", "counts"),
    [(0, 0, True), (STALL_S, DRAWING_S, True), (STALL_S + 1, 0, False), (0, DRAWING_S + 1, False)],
)
async def test_a_timeout_counts_only_if_the_bot_kept_up(books, late_s, shown_after_s, counts):
    table_id = await books.deal("Ann", "Bob")
    books.runner._shown_at = lambda table: NOON + shown_after_s
    table = await after(books, 30 + late_s, table_id)
    assert timed_out(table) == counts
    assert table.clock.deadline == books.now + 30


@pytest.mark.parametrize("format", Format)
async def test_a_lobby_waits_no_longer_when_the_hosts_clock_is_set_back(books, format):
    lobby = await books.run(hosting.open_game, actor("Ann"), Options(format=format))
    await after(books, -DAY, lobby.id)
    assert not (await after(books, lobby.terms.pace.pause_limit_s, lobby.id)).open


async def test_a_slow_turn_that_starts_after_downtime_gets_no_extra_time(books):
    table_id = await books.deal("Ann", "Bob", "Cat", **SLOW)
    await books.wait(HOUR)
    await books.run(lambda tx: slots.owe(tx.db, [SERVER], HOUR))
    table = books.record(table_id)
    await books.run(play.act, actor(table.to_act.member.name), 1, table.deal.turn, CALL)
    assert books.record(table_id).clock.deadline == books.now + 12 * HOUR


async def test_a_player_who_was_called_to_a_seat_is_waited_for_again(books):
    table_id = await books.deal("Ann", "Bob")
    await books.play(table_id, 1)
    await books.run(lambda tx: seating.summon(tx, table := tx.get(Table, table_id), table.seats[0]))
    await go_down(books, 600, table_id)
    assert (await after(books, 29, table_id)).deals == 1
    assert (await after(books, 1, table_id)).deals == 2


async def test_a_table_that_nobody_can_see_plays_its_hand_out_by_the_clock(books):
    table_id = await books.deal("Ann", "Bob")
    books.runner._shown_at = lambda table: math.inf
    await books.run(channel_changes.lose_channel, table_id)
    assert timed_out(await after(books, 30, table_id))


async def test_a_computer_player_that_is_late_gets_no_new_pause(books):
    table = await books.run(practice.open_table, actor("Ann"), Options(), 7, Level.EASY)
    before = await after(books, 6, table.id)
    assert before.computer_to_act
    assert (await after(books, STALL_S + 2, table.id)).clock == before.clock
