"""Nobody gains by running a tournament, or by not turning up to it."""

from contextlib import suppress
from functools import partial
from math import inf
from random import Random

import pytest

from bot.actions import bans, entering, hosting
from bot.actions.ledger import wallets
from bot.actions.nights import night_changes, pre_tournament
from bot.actions.tables import play, seats
from bot.core.alerts import AlertKind
from bot.message import Refusal
from bot.tables import dealing
from bot.tables.table import Table
from bot.tournaments.phase import Phase
from tests.books import actor, person, user_id
from tests.leagues import club
from tests.leagues.club import records, until
from tests.refusals import refused
from tests.tournaments.test_structure import bust, started
from tests.worth import worth_of


async def kick(books, *names):
    for name in names:
        await books.run(hosting.kick, actor("Alice"), None, user_id(name), confirmed=True)


async def with_stacks(books, table_id, *stacks):
    """Between two deals, in thousands."""

    def rig(tx):
        table = tx.get(Table, table_id)
        dealing.void_deal(tx, table)
        for seat, stack in zip(
            sorted(table.seats, key=lambda it: it.member.id), stacks, strict=False
        ):
            seat.stack = round(stack * 1000_00)

    await books.play(table_id, 1)
    await books.run(rig)


def told(tournament, kind):
    return [it for alert in tournament.alerts if alert.kind == kind for it in alert.user_ids]


async def test_a_kick_pays_what_the_stack_is_worth_and_takes_the_next_place(books):
    made, table_id = await started(books, 5)
    await bust(books, table_id, "P0")
    await with_stacks(books, table_id, 10, 10, 10, 10)
    assert await books.run(hosting.kick, actor("Alice"), None, user_id("P1")) == books.record(made)
    await kick(books, "P1")
    tournament = books.record(made)
    assert books.wallets()["P1"] == 900 + 125 and sum(tournament.prizes) == 375_00
    assert [tournament.places(it)[0] for it in tournament.entrants[:2]] == [5, 4]
    assert told(tournament, AlertKind.CASHED_OUT) == [user_id("P1")] and not books.faults()
    with refused("kick.for_good"):
        await books.run(hosting.lift_kick, actor("Alice"), None, user_id("P1"))
    await books.run(entering.cancel, actor("Alice"), made)
    assert sum(books.wallets().values()) == 6000 and books.wallets()["P0"] == 900


async def test_a_host_who_kicks_everybody_and_enters_late_wins_their_own_fee(books):
    made, table_id = await started(books, 6)
    await kick(books, *(f"P{at}" for at in range(6)))
    await books.run(seats.sit, actor("Alice"))
    await books.play(table_id, 1)
    assert not books.record(made).open
    assert all(abs(chips - 1000) < 10 for chips in books.wallets().values())


async def test_a_kick_that_is_lifted_before_the_deal_ends_costs_nothing(books):
    made, table_id = await started(books, 3)
    await kick(books, "P1")
    await books.run(hosting.lift_kick, actor("Alice"), None, user_id("P1"))
    await books.play(table_id, 1)
    assert len(books.record(made).left) == 3
    assert told(books.record(made), AlertKind.LET_BACK) == [user_id("P1")]


async def test_nobody_buys_in_cheaply_once_a_kick_has_left_only_short_stacks(books):
    _, table_id = await started(books, 6)
    await with_stacks(books, table_id, 55, 1, 1, 1, 1, 1)
    await kick(books, "P0")
    with refused("tournament.entry_closed"):
        await books.run(seats.sit, actor("Alice"))


async def test_a_host_admits_no_host_and_nobody_near_the_prizes(books):
    made, table_id = await started(books, 5, late="0")
    with refused("admit.host"):
        await books.run(hosting.admit, actor("Admin"), None, person("Alice"))
    for _ in range(2):
        await books.run(hosting.admit, actor("Alice"), None, person("Bob"))
    assert told(books.record(made), AlertKind.ADMITTED) == [user_id("Bob")]
    for name in "P0", "P1":
        await bust(books, table_id, name)
    with refused("admit.too_late"):
        await books.run(hosting.admit, actor("Alice"), None, person("Carol"))
    with refused("tournament.entry_closed"):
        await books.run(seats.sit, actor("Bob"))


@pytest.mark.parametrize("banned", [6, 7])
async def test_the_banned_win_nothing(books, banned):
    _, table_id = await started(books, 7)
    for at in range(banned):
        await books.run(bans.ban, actor("Admin"), user_id(f"P{at}"), "collusion", None)
    await books.play(table_id, 1)
    wallets = [books.wallets()[f"P{at}"] for at in range(7)]
    assert wallets == ([900] * 6 + [1600] if banned == 6 else [1000] * 7)


async def test_a_ban_forfeits_a_prize_that_was_already_won(books):
    _, table_id = await started(books, 3, payouts="50/30/20")
    await bust(books, table_id, "P0")
    await books.run(bans.ban, actor("Admin"), user_id("P0"), "collusion", None)
    await bust(books, table_id, "P1")
    assert books.wallets()["P0"] == 900 and books.wallets()["P1"] + books.wallets()["P2"] == 2100


async def play_without(books, made, *absent, deals=400, stop_after=inf):
    """The others check and call. Returns how many taps they needed."""
    taps = 0
    for _ in range(deals * 20):
        if not (tournament := books.record(made)).open or tournament.deals >= stop_after:
            return taps
        table = books.record(*tournament.tables)
        if (seat := table.to_act) and seat.member.name not in absent:
            legal = table.deal.game.legal()
            call = next(it for it in legal if it.verb in ("cc", "pb"))
            await books.run(
                play.act,
                actor(seat.member.name),
                table.deal.number,
                table.deal.turn,
                call,
                confirmed=True,
            )
            taps += 1
        else:
            await until(books, min(filter(None, (table.due_at, tournament.due_at))), playing=False)
    raise AssertionError("it never ended")


@pytest.mark.parametrize("late", ["", "0"])
async def test_a_no_show_is_refunded_and_has_no_place(books, late):
    made, _ = await started(books, 4, length="12 deals", late=late)
    await play_without(books, made, "P0", "P1")
    tournament = books.record(made)
    assert [it.member.name for it in tournament.entrants] == ["P2", "P3"]
    assert sorted(books.wallets().values()) == [900, 1000, 1000, 1000, 1100]
    assert sorted(told(tournament, AlertKind.NO_SHOW)) == [user_id("P0"), user_id("P1")]


async def test_whoever_has_looked_at_a_card_is_no_no_show_and_need_not_be_anted_out(books):
    made, table_id = await started(books, 3)
    for name in "P0", "P1":
        await books.run(play.own_hand, actor(name), books.record(table_id).deal.number)
    assert await play_without(books, made, "P0", "P1") < 20
    tournament = books.record(made)
    assert [books.wallets()[f"P{at}"] for at in range(3)] == [900, 900, 1200]
    assert sorted(told(tournament, AlertKind.ABOUT_TO_LOSE)) == [user_id("P0"), user_id("P1")]


async def test_play_goes_on_if_somebody_comes_back_to_the_last_player(books):
    made, table_id = await started(books, 2)
    await books.play(table_id, 1)
    await books.run(play.own_hand, actor("P1"))
    await books.run(seats.away, actor("P0"))
    assert books.record(made).phase == Phase.LAST_PRESENT
    await until(books, books.now + 9 * 60)
    await books.run(seats.sit, actor("P0"))
    assert books.record(made).phase == Phase.PLAYING


async def test_the_only_player_to_come_gets_their_fee_back(books):
    made, _ = await started(books, 3)
    assert await play_without(books, made, "P0", "P1") < 20
    assert set(books.wallets().values()) == {1000} and not books.record(made).entrants


@pytest.mark.parametrize("seed", range(20))
async def test_no_act_of_a_greedy_host_gains_a_tenth_of_a_fee(books, seed):
    rng = Random(seed)
    players = rng.randint(3, 8)
    details = {"late": rng.choice(["0", "0", "30"]), "payouts": rng.choice(["", "50/30/20"])}
    made, table_id = await started(books, players, **details)
    names = [f"P{at}" for at in range(players)]
    if rng.random() < 0.5:
        await bust(books, table_id, names.pop(rng.randrange(players)))
    await with_stacks(books, table_id, *(rng.choice([0.3, 4, 10, 40]) for _ in names))
    await books.run(hosting.pause, actor("Alice"), None)

    def stay_away(tx):
        for seat in tx.get(Table, table_id).seats[2:]:
            seat.no_show, seat.timeouts = (rng.random() < 0.3,) * 2

    await books.run(stay_away)

    async def admit(name):
        await books.run(hosting.admit, actor("Alice"), None, person(name))
        await books.run(seats.sit, actor(name))

    acts = [partial(kick, books, it) for it in names]
    if not books.record(made).entry_open:  # until then anybody may enter, with no act of the host's
        acts += [partial(admit, it) for it in ("Bob", "Cat")]
    for name in "Bob", "Cat":
        await books.run(wallets.balance, actor(name))
    pair = {user_id(rng.choice(names)), user_id(rng.choice([*names, "Bob"]))}
    for act in [
        *rng.sample(acts, min(4, len(acts))),
        partial(books.run, entering.cancel, actor("Alice"), made),
    ]:
        before = worth_of(pair, books.sql, partial(records, books))
        with suppress(Refusal):
            await act()
        assert worth_of(pair, books.sql, partial(records, books)) <= before + 10_00


async def test_a_delayed_start_is_not_brought_forward_on_those_who_are_not_there(books):
    await club.schedule(books, league=None)
    (night,) = club.announced(books)
    await club.enter(books, night, "Ann")
    await until(books, night.starts_at + 1)
    await books.run(seats.sit, actor("Bob"))
    await books.run(night_changes.delay, actor("Admin"), None, "30m")
    (lobby,) = records(books, "tournament")
    with refused("game.not_yet"):
        await books.run(entering.start, actor("Admin"), lobby.id)
    await books.run(pre_tournament.check_in, actor("Ann"), night.id)
    assert (await books.run(entering.start, actor("Admin"), lobby.id)).started


async def test_no_shows_are_refunded_before_a_kick_is_valued_as_they_are_before_a_close(books):
    made, table_id = await started(books, 6, length="40 deals", late="30")
    absent = "P2", "P3", "P4", "P5"
    await play_without(books, made, *absent, stop_after=3)
    assert len(books.record(made).left) == 6
    await books.run(lambda tx: dealing.void_deal(tx, tx.get(Table, table_id)))
    stacks = {it.member.name: it.stack for it in books.record(table_id).seats}
    await kick(books, "P0")
    share = 200 * stacks["P0"] / (stacks["P0"] + stacks["P1"])
    assert books.wallets()["P0"] == pytest.approx(900 + share, abs=1)
    assert all(books.wallets()[it] == 1000 for it in absent)


async def test_a_kick_does_not_hand_the_win_to_the_only_other_player_present(books):
    made, table_id = await started(books, 5)
    await with_stacks(books, table_id, 10, 10, 10, 10, 10)
    for name in "P2", "P3", "P4":
        await books.run(seats.away, actor(name))
    await kick(books, "P1")
    assert not books.record(made).open
    assert set(books.wallets().values()) == {1000}
