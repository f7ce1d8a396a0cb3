"""Slow tables and tournaments, without Discord."""

from random import Random

import pytest

from bot.actions import entering, erasure, hosting, limits, server_settings
from bot.actions.tables import play, seats, slow_play
from bot.actions.tables.slow_play import Urgency
from bot.core.pace import PaceKind
from bot.core.terms import Format, Options, resolve_terms
from bot.storage.slots import InUse, Pool
from engine.events import CALL, Action, Verb
from engine.rules import Limit
from tests.books import DAY, NOON, actor
from tests.refusals import refused

HOUR = 3600
MAX_STEPS = 1000
FOUR = "Ann", "Bob", "Cy", "Di"
SLOW = {"pace": PaceKind.SLOW}


async def act(books, table_id, action):
    table = books.record(table_id)
    who = actor(table.to_act.member.name, table.channel_id)
    await books.run(play.act, who, table.deal.number, table.deal.turn, action, confirmed=True)


async def ring(books, record_id):
    await books.wait(books.record(record_id).due_at - books.now, record_id)
    return books.record(record_id)


async def quiet(books, name, start=None, end=None, zone="UTC", off=False):
    return await books.run(slow_play.set_quiet_hours, actor(name), start, end, zone, off)


def test_slow_play_has_its_own_clock_and_lengths():
    terms = resolve_terms(Options(**SLOW))
    assert (terms.clock_s, terms.length.seconds) == (12 * HOUR, 7 * DAY)
    longest = resolve_terms(Options(hours=1, length="60 days", format=Format.TOURNAMENT))
    assert longest.planned_deals * longest.deal_s == 60 * DAY
    assert resolve_terms(Options(hours=72, format=Format.TOURNAMENT)).clock_s == 3 * DAY


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({**SLOW, "clock": 60}, "terms.clock_or_hours"),
        ({"pace": PaceKind.LIVE, "hours": 2}, "terms.clock_or_hours"),
        ({"hours": 73}, "terms.hours"),
        ({**SLOW, "length": "61 days"}, "length.range"),
        ({"length": "7 days"}, "length.range"),
        ({**SLOW, "game": "choice"}, "terms.slow_choice"),
        ({**SLOW, "stakes": "2-4", "protection": True}, "terms.slow_protection"),
        ({**SLOW, "format": Format.TOURNAMENT, "length": "2h"}, "terms.slow_tournament_length"),
    ],
)
def test_what_does_not_go_with_a_pace_is_refused(options, key):
    with refused(key):
        resolve_terms(Options(**options))


def test_a_servers_default_clock_and_length_are_for_its_default_pace():
    live, slow = Options(clock=60, length="1h"), Options(hours=24, length="30 days")
    assert resolve_terms(Options(**SLOW).over(live)) == resolve_terms(Options(**SLOW))
    assert resolve_terms(Options(clock=30).over(slow)) == resolve_terms(Options())
    assert resolve_terms(Options().over(slow)).clock_s == DAY


async def test_a_player_is_cashed_out_only_days_after_missing_three_turns(books):
    table_id = await books.deal("Ann", "Bob", length="60 days", **SLOW)
    missed = 0
    for _ in range(MAX_STEPS):
        if (table := books.record(table_id)).seats[0].away:
            break
        if table.to_act and table.to_act.member.name == "Bob":
            await act(books, table_id, CALL)
        else:
            missed += bool(table.to_act and table.clock.nudged)
            await ring(books, table_id)
    assert missed == 3
    for _ in range(MAX_STEPS):
        if not books.record(table_id).in_progress:
            break
        await act(books, table_id, CALL)
    away_at = books.now
    assert len((await ring(books, table_id)).seats) == 1
    assert books.now == away_at + 3 * DAY


async def test_in_quiet_hours_the_pings_wait_and_the_clock_stands_still(books):
    for name in ("Ann", "Bob"):
        await quiet(books, name, 11, 19)
    table_id = await books.deal("Ann", "Bob", **SLOW)
    steps = [books.record(table_id)]
    assert steps[0].clock.deadline == NOON + 19 * HOUR
    times = []
    for _ in range(2):
        steps.append(await ring(books, table_id))
        times.append((books.now - NOON) / HOUR)
    assert times == [7, 16]
    assert [it.clock.called + it.clock.nudged for it in steps] == [0, 1, 2]


async def test_moving_ones_quiet_hours_cannot_stall_a_table(books):
    table_id = await books.deal("Ann", "Bob", hours=2)
    name = books.record(table_id).to_act.member.name
    for _ in range(48):
        if books.record(table_id).seat_of(actor(name).user_id).timeouts:
            break
        hour = int(books.now // HOUR)
        await quiet(books, name, hour % 24, (hour + 12) % 24)
        await books.wait(HOUR, table_id)
    assert NOON + 2 * HOUR < books.now <= NOON + (2 * 2 + 12) * HOUR


async def test_ending_ones_quiet_hours_starts_the_clock_with_what_was_left(books):
    table_id = await books.deal("Ann", "Bob", **SLOW)
    name = books.record(table_id).to_act.member.name
    await quiet(books, name, 13, 20)
    await books.wait(3 * HOUR)
    assert (await quiet(books, name, zone=None, off=True)).key == "quiet.none"
    assert books.record(table_id).clock.deadline == books.now + 11 * HOUR


async def test_quiet_hours_are_bounded_need_a_zone_and_are_erased(books):
    with refused("quiet.too_long"):
        await quiet(books, "Ann", 11, 7)
    with refused("quiet.needs_hours"):
        await quiet(books, "Ann", 23)
    with refused("quiet.needs_zone"):
        await quiet(books, "Ann", 23, 7, None)
    changes = server_settings.Changes(zone="Tokyo")
    await books.run(server_settings.change_settings, actor("Admin"), changes)
    assert (await quiet(books, "Ann", 23, 7, None)).values["zone"] == "Asia/Tokyo"
    await books.run(erasure.erase_for_operator, actor("Ann").guild_id, actor("Ann").user_id)
    assert books.sql("SELECT * FROM quiet_hours") == []


@pytest.mark.parametrize(("limit", "asked_again"), [("10", False), ("9", True)])
async def test_an_amount_to_call_up_to_covers_all_of_a_rounds_calls(books, limit, asked_again):
    table_id = await books.deal("Ann", "Bob", "Cy", limit=Limit.NONE, **SLOW)
    deal = books.record(table_id).deal
    at = (deal.game.to_act + 1) % 3
    who = actor(deal.players[at].name)
    with refused("ahead.round_over"):
        await books.run(play.call_up_to, who, deal.number, 2, limit)
    await books.run(play.call_up_to, who, deal.number, 1, limit)
    for action in (Action(Verb.RAISE, 4_00), Action(Verb.RAISE, 10_00), CALL):
        await act(books, table_id, action)
    deal = books.record(table_id).deal
    assert (deal.game.round == 1 and deal.game.to_act == at) == asked_again
    assert not deal.pre_actions


async def test_the_games_that_wait_for_a_member_come_first(books):
    await books.open_table("Ann", channel=1, **SLOW)
    await books.open_table("Bob", channel=2, **SLOW)
    table_id = await books.open_table("Ann", "Bob", channel=3, **SLOW)
    await books.run(hosting.deal, actor("Ann", 3), table_id)
    name = books.record(table_id).to_act.member.name
    listed = await books.run(slow_play.games, actor(name))
    assert [it.urgency for it in listed] == [Urgency.TO_ACT, Urgency.NOT_STARTED]
    assert listed[0].channel_id == 3


async def test_slow_games_do_not_use_up_the_limit_on_busy_ones(books, monkeypatch):
    monkeypatch.setattr(limits, "limits_of", lambda tx, pool: InUse(2, 2, 2))
    await books.open_table("Ann", channel=1, **SLOW)
    await books.open_table("Ann", channel=2, format=Format.TOURNAMENT, **SLOW)
    with refused("limit.member"):
        await books.open_table("Ann", channel=3, **SLOW)
    await books.open_table("Ann", channel=3)
    assert sorted(books.sql("SELECT pool FROM slots")) == [(Pool.REAL,), *[(Pool.SLOW,)] * 2]


async def slow_tournament(books, names, mean_wait_s, rng, **options):
    """Plays one at random, and returns how many days and how many deals it took."""
    options = Options(format=Format.TOURNAMENT, buy_in="0", **SLOW, **options)
    game_id = (await books.run(hosting.open_game, actor(names[0]), options)).id
    for name in names:
        await books.run(seats.sit, actor(name))
    await books.run(entering.start, actor(names[0]), game_id)
    began = books.now
    for _ in range(MAX_STEPS):
        if not (game := books.record(game_id)).open:
            return (books.now - began) / DAY, game.deals
        (table_id,) = game.tables
        if (table := books.record(table_id)).to_act:
            await books.wait(min(rng.expovariate(1 / mean_wait_s), 11 * HOUR), game_id)
            options = [it.action for it in table.deal.game.view().options]
            await act(books, table_id, rng.choice([it for it in options if it.verb != "ap"]))
        else:
            await ring(books, table_id)
    raise AssertionError("the tournament never ended")


async def test_a_slow_tournament_ends_in_about_its_length(books):
    days, _ = await slow_tournament(books, FOUR, 2 * HOUR, Random(1), length="7 days")
    assert 3.5 < days < 11


async def test_by_default_slow_players_do_not_cut_a_tournament_short(books):
    _, deals = await slow_tournament(books, FOUR, 5 * HOUR, Random(1))
    assert deals >= 15
